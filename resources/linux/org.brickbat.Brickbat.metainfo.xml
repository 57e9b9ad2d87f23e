<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.brickbat.Brickbat</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Brickbat</name>
  <summary>Breakout with a level editor</summary>
  <description>
    <p>
      Break walls of bricks with a ball and a paddle, in a campaign of 80 levels, the classic two walls, a daily
      game, or a duel against the computer or a friend. Every game can be resumed exactly and watched again.
    </p>
    <p>
      The editor has drawing tools, undo for everything, and bots that play a level while it is being drawn.
      Level sets made for LBreakout open too.
    </p>
  </description>
  <launchable type="desktop-id">org.brickbat.Brickbat.desktop</launchable>
  <provides>
    <binary>brickbat</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
