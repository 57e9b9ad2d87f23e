<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>EditorDialog</name>
    <message numerus="yes">
        <source>The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.</source>
        <translation>
            <numerusform>The grid cannot be wider than %1 columns, so %n brick would be cut off.</numerusform>
            <numerusform>The grid cannot be wider than %1 columns, so %n bricks would be cut off.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gem</numerusform>
            <numerusform>%n gems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackListModel</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLabels</name>
    <message numerus="yes">
        <source>%n spare ball(s)</source>
        <translation>
            <numerusform>%n spare ball</numerusform>
            <numerusform>%n spare balls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n brick</numerusform>
            <numerusform>%n bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) behind steel, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n brick behind steel, starting at row %1, column %2</numerusform>
            <numerusform>%n bricks behind steel, starting at row %1, column %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) walled in, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n brick walled in, starting at row %1, column %2</numerusform>
            <numerusform>%n bricks walled in, starting at row %1, column %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s) broken in %1</source>
        <translation>
            <numerusform>%Ln brick broken in %1</numerusform>
            <numerusform>%Ln bricks broken in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>There is %n more warning.</numerusform>
            <numerusform>There are %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no ball can reach %n of its bricks</source>
        <translation>
            <numerusform>no ball can reach %n of its bricks</numerusform>
            <numerusform>no ball can reach %n of its bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n more level(s) before this one.</source>
        <translation>
            <numerusform>Clear %n more level before this one.</numerusform>
            <numerusform>Clear %n more levels before this one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lightning blows up %n brick(s)</source>
        <translation>
            <numerusform>lightning blows up %n brick</numerusform>
            <numerusform>lightning blows up %n bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the paddle fires %n shot(s)</source>
        <translation>
            <numerusform>the paddle fires %n shot</numerusform>
            <numerusform>the paddle fires %n shots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::CurvePanel</name>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::MapField</name>
    <message numerus="yes">
        <source>%n drop(s) went with the bricks that were removed.</source>
        <translation>
            <numerusform>%n drop went with the bricks that were removed.</numerusform>
            <numerusform>%n drops went with the bricks that were removed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::PlaytestPanel</name>
    <message numerus="yes">
        <source>From %n game(s): the median time, and the balls and assists of one game.</source>
        <translation>
            <numerusform>From %n game: the median time, and the balls and assists of one game.</numerusform>
            <numerusform>From %n games: the median time, and the balls and assists of one game.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::StatusLine</name>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n brick</numerusform>
            <numerusform>%n bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to break</source>
        <translation>
            <numerusform>%n to break</numerusform>
            <numerusform>%n to break</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n drop</numerusform>
            <numerusform>%n drops</numerusform>
        </translation>
    </message>
</context>
</TS>
