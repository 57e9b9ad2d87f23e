<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Start s&amp;creen</source>
        <translation>St&amp;artbildschirm</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>T&amp;raining</translation>
    </message>
    <message>
        <source>Scores and saved &amp;games…</source>
        <translation>B&amp;estenlisten und Spielstände…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>C&amp;lassic</source>
        <translation>Kl&amp;assisch</translation>
    </message>
    <message>
        <source>&amp;Duel…</source>
        <translation>&amp;Duell…</translation>
    </message>
    <message>
        <source>Dail&amp;y game</source>
        <translation>&amp;Spiel des Tages</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>&amp;Levels…</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>Da&amp;tei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>&amp;Editor…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Keys, bricks and power-ups</source>
        <translation>&amp;Tasten, Steine und Extras</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Lauf …</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Ein Dateiname fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Add --help to see how to call it.</source>
        <translation>Mit --help siehst du, wie der Aufruf geht.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>--seed takes a whole number, 0 or more.</source>
        <translation>--seed erwartet eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>die Ausgabe kann nicht geschrieben werden (%1)</translation>
    </message>
</context>
<context>
    <name>BuildPage</name>
    <message>
        <source>Each trigger counts %1 times.</source>
        <translation>Jeder Auslöser zählt %1-fach.</translation>
    </message>
</context>
<context>
    <name>ChoicePage</name>
    <message>
        <source>Risky: a faster ball, a narrower paddle</source>
        <translation>Riskant: schneller Ball, schmaler Schläger</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>The next perk counts twice</source>
        <translation>Das nächste Talent zählt doppelt</translation>
    </message>
    <message>
        <source>One perk</source>
        <translation>Ein Talent</translation>
    </message>
    <message>
        <source>You have it: it will act more often</source>
        <translation>Hast du schon: Es wirkt öfter</translation>
    </message>
    <message>
        <source>Fuses: you also get %1</source>
        <translation>Verschmilzt: Du bekommst auch %1</translation>
    </message>
    <message>
        <source>Level %1 of %2: which way?</source>
        <translation>Level %1 von %2: Welcher Weg?</translation>
    </message>
    <message>
        <source>Pick a perk: it counts twice</source>
        <translation>Wähle ein Talent: Es zählt doppelt</translation>
    </message>
    <message>
        <source>Pick a perk</source>
        <translation>Wähle ein Talent</translation>
    </message>
    <message>
        <source>Today&apos;s twist is %1. %2</source>
        <translation>Heute gilt %1. %2</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Sichern und gehen</translation>
    </message>
    <message>
        <source>Reroll (%1)</source>
        <translation>Neu ziehen (%1)</translation>
    </message>
    <message>
        <source>Number %1 of its family. With %2, all act twice as often</source>
        <translation>Nummer %1 seiner Familie. Ab %2 wirken alle doppelt so oft</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>Sieben Levels und ein Boss, mit einem Vorrat an Bällen. Kein Ballverlust und eine Zeit unter Par bringen je eine neue Auswahl.</translation>
    </message>
</context>
<context>
    <name>EditorDialog</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted or moved. Save to keep it.</source>
        <translation>„%1“ wurde gelöscht oder verschoben. Speichere, um die Datei zu behalten.</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] – Level-Editor</translation>
    </message>
    <message numerus="yes">
        <source>The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.</source>
        <translation>
            <numerusform>Das Raster kann höchstens %1 Spalten breit sein, daher würde %n Stein abgeschnitten.</numerusform>
            <numerusform>Das Raster kann höchstens %1 Spalten breit sein, daher würden %n Steine abgeschnitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Level from picture</source>
        <translation>Level aus Bild</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objekte</translation>
    </message>
</context>
<context>
    <name>EndingPage</name>
    <message>
        <source>The Brickbat folds its wings, and the sky over eight worlds is clear. Somewhere below, a first firework goes up. Thank you for playing.</source>
        <translation>Der Brickbat faltet die Flügel, und der Himmel über acht Welten ist klar. Irgendwo unten steigt die erste Rakete auf. Danke fürs Spielen.</translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>Boss-Marathon</translation>
    </message>
</context>
<context>
    <name>GameHost</name>
    <message>
        <source>Your longer game is kept under Scores, in Saved games.</source>
        <translation>Dein längeres Spiel bleibt unter Bestenlisten, bei den Spielständen.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Je nachdem</translation>
    </message>
    <message>
        <source>The paddle follows the pointer. The left button serves and shoots, and the right one pulls.</source>
        <translation>Der Schläger folgt dem Zeiger. Die linke Taste schlägt auf und schießt, die rechte zieht.</translation>
    </message>
    <message>
        <source>Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns practice on, and the shoulder buttons wind.</source>
        <translation>Stick oder Steuerkreuz bewegt, A schlägt auf, ein Trigger zieht, Y wiederholt, Start pausiert, Back schaltet das Training ein, die Schultertasten spulen.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Bends every ball toward the paddle. Tap it to curve a shot, or hold it to call a ball back. Hits refill it.</source>
        <translation>Lenkt jeden Ball zum Schläger. Kurz gedrückt krümmt er einen Schuss, gehalten holt er einen Ball zurück. Treffer füllen ihn auf.</translation>
    </message>
    <message>
        <source>Rises when your return hits something directly, off one wall or on a curve. It falls with time, and when a ball comes back without a hit.</source>
        <translation>Steigt, wenn dein Rückschlag direkt, über eine Wand oder im Bogen trifft. Er sinkt mit der Zeit und wenn ein Ball ohne Treffer zurückkommt.</translation>
    </message>
    <message>
        <source>The last bricks glow. Each return then charges a strike of lightning, which lands with the ball&apos;s next hit.</source>
        <translation>Die letzten Steine leuchten. Jeder Rückschlag lädt dann einen Blitz, der mit dem nächsten Treffer einschlägt.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaillen</translation>
    </message>
    <message>
        <source>Each level has three: for clearing it, for losing no ball, and for beating its par time.</source>
        <translation>Jedes Level hat drei: fürs Abräumen, für keinen verlorenen Ball und fürs Unterbieten der Par-Zeit.</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Kapseln</translation>
    </message>
    <message>
        <source>Free software under the MIT licence</source>
        <translation>Freie Software unter der MIT-Lizenz</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1: erste Taste</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1: zweite Taste</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste …</translation>
    </message>
</context>
<context>
    <name>LetterPad</name>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Search packs, levels and authors</source>
        <translation>Pakete, Levels und Autoren suchen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Die Suche ergab nichts.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Order of packs</source>
        <translation>Reihenfolge der Pakete</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>Kürzeste zuerst</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>Leichteste zuerst</translation>
    </message>
    <message>
        <source>By progress</source>
        <translation>Nach Fortschritt</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>No level here is still to be cleared.</source>
        <translation>Hier ist kein Level mehr offen.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open levels or a replay</source>
        <translation>Levels oder Replay öffnen</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>%1

Quit anyway, and lose what could not be saved?</source>
        <translation>%1

Trotzdem beenden und verlieren, was nicht gespeichert werden konnte?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>Am Stück</translation>
    </message>
    <message>
        <source>All the levels in a row, on one stock of balls, for the score table.</source>
        <translation>Alle Levels nacheinander, mit einem Vorrat an Bällen, für die Bestenliste.</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n Juwel</numerusform>
            <numerusform>%n Juwelen</numerusform>
        </translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>Boss-Marathon</translation>
    </message>
    <message>
        <source>All eight bosses, on one stock of balls.</source>
        <translation>Alle acht Bosse, mit einem Vorrat an Bällen.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
</context>
<context>
    <name>PackListModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Levels</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 geschafft</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n Medaille</numerusform>
            <numerusform>%n Medaillen</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %L1/10</source>
        <translation>Schwierigkeit %L1/10</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Scores and saved games</source>
        <translation>Bestenlisten und Spielstände</translation>
    </message>
    <message>
        <source>Export replay…</source>
        <translation>Replay exportieren…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>%1 · speed %2%</source>
        <translation>%1 · Tempo %2&#xa0;%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>Replay exportieren</translation>
    </message>
    <message>
        <source>Brickbat replays (*.brickbat)</source>
        <translation>Brickbat-Replays (*.brickbat)</translation>
    </message>
    <message>
        <source>Delete this saved game for good?</source>
        <translation>Diesen Spielstand endgültig löschen?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>%1 · scoring %2</source>
        <translation>%1 · Wertung %2</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Comes to whoever holds %1 and %2.</source>
        <translation>Bekommt, wer %1 und %2 hat.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Win a run to open harder tiers</source>
        <translation>Gewinne einen Lauf für höhere Stufen</translation>
    </message>
    <message>
        <source>The first tier</source>
        <translation>Die Grundstufe</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>Lauf starten</translation>
    </message>
    <message>
        <source>Perks open: %1 of %2</source>
        <translation>Offene Talente: %1 von %2</translation>
    </message>
    <message>
        <source>Locked. %1; your best is %2.</source>
        <translation>Gesperrt. %1; dein Bestwert ist %2.</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>Sieben Levels und ein Boss, mit einem Vorrat an Bällen. Kein Ballverlust und eine Zeit unter Par bringen je eine neue Auswahl.</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Choose your opponent.</source>
        <translation>Wähle deinen Gegner.</translation>
    </message>
    <message>
        <source>Brick wall: on</source>
        <translation>Steinmauer: an</translation>
    </message>
    <message>
        <source>Brick wall: off</source>
        <translation>Steinmauer: aus</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Sichern und gehen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Place %1. Your name:</source>
        <translation>Platz %1. Dein Name:</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Start from level %1</source>
        <translation>Ab Level %1 starten</translation>
    </message>
    <message>
        <source>Stop this game?</source>
        <translation>Dieses Spiel beenden?</translation>
    </message>
    <message>
        <source>A game that is given up cannot be continued, but its score counts.</source>
        <translation>Ein aufgegebenes Spiel lässt sich nicht fortsetzen, aber seine Punkte zählen.</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Esc geht zurück</translation>
    </message>
    <message>
        <source>Enter starts anew</source>
        <translation>Enter startet neu</translation>
    </message>
    <message>
        <source>Type your name, then press Enter</source>
        <translation>Gib deinen Namen ein und drücke Eingabe</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Weltkarte</translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>Keine Bälle mehr</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>The result is in the clipboard.</source>
        <translation>Das Ergebnis ist in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>1976 arcade</source>
        <translation>Arcade 1976</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Difficulty of new games</source>
        <translation>Schwierigkeit neuer Spiele</translation>
    </message>
    <message>
        <source>Players taking turns</source>
        <translation>Spieler im Wechsel</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Show hints in the next game</source>
        <translation>Tipps im nächsten Spiel zeigen</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>No flashing</source>
        <translation>Keine Blitzeffekte</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Spieltempo</translation>
    </message>
    <message>
        <source>Each speed has its own score tables. A game counts at the slowest speed that it used.</source>
        <translation>Jedes Tempo hat eigene Bestenlisten. Ein Spiel zählt für das langsamste Tempo, das darin vorkam.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>Tastentempo</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Mausempfindlichkeit</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Standardtasten wiederherstellen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>A mark for each colour of brick</source>
        <translation>Ein Zeichen für jede Steinfarbe</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one. Delete leaves none.</source>
        <translation>Wähle eine Taste und drücke die neue. Entf löscht sie.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>Co-op partner</source>
        <translation>Koop-Partner</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Ein Bot</translation>
    </message>
</context>
<context>
    <name>StatusLabels</name>
    <message>
        <source>Score %1 : %2</source>
        <translation>Stand %1 : %2</translation>
    </message>
    <message>
        <source>Level %1/%2</source>
        <translation>Level %1/%2</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Punkte %L1</translation>
    </message>
    <message>
        <source>High score %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n spare ball(s)</source>
        <translation>
            <numerusform>%n Ersatzball</numerusform>
            <numerusform>%n Ersatzbälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused: %1 resumes</source>
        <translation>Pause: weiter mit %1</translation>
    </message>
    <message>
        <source>Replay: Esc leaves</source>
        <translation>Replay: Esc beendet</translation>
    </message>
    <message>
        <source>Autopilot: Esc leaves</source>
        <translation>Autopilot: Esc beendet</translation>
    </message>
    <message>
        <source>%1 or a click goes on</source>
        <translation>Weiter: %1 oder Klick</translation>
    </message>
    <message>
        <source>%1 or a click serves</source>
        <translation>Aufschlag: %1 oder Klick</translation>
    </message>
    <message>
        <source>Hold %1 to shoot</source>
        <translation>Schießen: %1 halten</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>Test: zurück mit Esc</translation>
    </message>
    <message>
        <source>Practice: %1 rewinds</source>
        <translation>Training: %1 spult zurück</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 pausiert</translation>
    </message>
    <message>
        <source>Practised: no score table</source>
        <translation>Training: keine Bestenliste</translation>
    </message>
    <message>
        <source>Practice: using the floor or %1 forfeits the score</source>
        <translation>Training: Boden oder %1 kostet die Wertung</translation>
    </message>
    <message>
        <source>End of the replay: Enter shows it again, Esc leaves</source>
        <translation>Ende der Aufzeichnung: Eingabe zeigt sie erneut, Esc beendet</translation>
    </message>
    <message>
        <source>The arrows choose, and Enter starts</source>
        <translation>Die Pfeile wählen, Enter startet</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>warning: level %1 (%2): %3</source>
        <translation>Warnung: Level %1 (%2): %3</translation>
    </message>
    <message>
        <source>Reads level files, and reports mistakes and bricks that no ball can reach.</source>
        <translation>Liest Leveldateien und meldet Fehler sowie Steine, die kein Ball erreicht.</translation>
    </message>
    <message>
        <source>A JSON pack, a brick map or an LBreakout set.</source>
        <translation>Ein JSON-Paket, ein Steinplan oder ein LBreakout-Levelset.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Den Bericht als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Auch bei Warnungen fehlschlagen.</translation>
    </message>
    <message>
        <source>Writes any level file as a JSON pack.</source>
        <translation>Schreibt eine beliebige Leveldatei als JSON-Paket.</translation>
    </message>
    <message>
        <source>The file to read, and the file to write.</source>
        <translation>Die Eingabedatei und die Ausgabedatei.</translation>
    </message>
    <message>
        <source>Draws a level as a PNG picture.</source>
        <translation>Zeichnet ein Level als PNG-Bild.</translation>
    </message>
    <message>
        <source>The level, counted from 1.</source>
        <translation>Das Level, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Shows a replay, or verifies it.</source>
        <translation>Zeigt ein Replay oder prüft es.</translation>
    </message>
    <message>
        <source>The replay.</source>
        <translation>Das Replay.</translation>
    </message>
    <message>
        <source>Play the inputs again, without a window, and confirm the score.</source>
        <translation>Die Eingaben ohne Fenster nachspielen und die Punktzahl bestätigen.</translation>
    </message>
    <message>
        <source>%1: verified: score %2 after %3</source>
        <translation>%1: bestätigt: %2 Punkte nach %3</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>%1 von %2 Spielen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Zeit um</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>Ballverluste</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Medianzeit</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Lets a bot play each level, and reports how it went.</source>
        <translation>Lässt einen Bot jedes Level spielen und berichtet, wie es lief.</translation>
    </message>
    <message>
        <source>Games for each level (20).</source>
        <translation>Spiele pro Level (20).</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>Derselbe Seed ergibt dieselben Spiele.</translation>
    </message>
    <message>
        <source>Threads to use (all cores).</source>
        <translation>Anzahl der Threads (alle Kerne).</translation>
    </message>
    <message>
        <source>Write the first game as a replay.</source>
        <translation>Das erste Spiel als Replay schreiben.</translation>
    </message>
    <message>
        <source>That is more than %L1 games; ask for fewer at a time.</source>
        <translation>Das sind mehr als %L1 Spiele; nimm weniger auf einmal.</translation>
    </message>
    <message>
        <source>Move the mouse, or hold %1 and %2.
Click or press %3 to serve.</source>
        <translation>Bewege die Maus oder halte %1 und %2.
Aufschlag mit Klick oder %3.</translation>
    </message>
    <message>
        <source>Left paddle: the mouse, or %1.
Right paddle: %2.</source>
        <translation>Linker Schläger: Maus oder %1.
Rechter Schläger: %2.</translation>
    </message>
    <message>
        <source>You are on the left: use the mouse, %1, or %2.</source>
        <translation>Du spielst links: mit Maus, %1 oder %2.</translation>
    </message>
    <message>
        <source>First to %1, two clear</source>
        <translation>Bis %1, mit zwei Punkten Vorsprung</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Mauer %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>No ball lost</source>
        <translation>Kein Ball verloren</translation>
    </message>
    <message>
        <source>Balls lost: %1</source>
        <translation>Bälle verloren: %1</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>The nearer to a tip the ball lands, the flatter it leaves.</source>
        <translation>Je näher am Rand der Ball auftrifft, desto flacher fliegt er.</translation>
    </message>
    <message>
        <source>Round capsules help. Spiked ones harm.</source>
        <translation>Runde Kapseln helfen. Stachelige schaden.</translation>
    </message>
    <message>
        <source>%1 pauses. Hold %2 to fast-forward.</source>
        <translation>%1 pausiert. Halte %2 zum Vorspulen.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Duel: left paddle up</source>
        <translation>Duell: linker Schläger hoch</translation>
    </message>
    <message>
        <source>Duel: left paddle down</source>
        <translation>Duell: linker Schläger runter</translation>
    </message>
    <message>
        <source>Duel: right paddle up</source>
        <translation>Duell: rechter Schläger hoch</translation>
    </message>
    <message>
        <source>Duel: right paddle down</source>
        <translation>Duell: rechter Schläger runter</translation>
    </message>
    <message>
        <source>Serve or shoot</source>
        <translation>Aufschlagen oder schießen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Practice on or off</source>
        <translation>Training an oder aus</translation>
    </message>
    <message>
        <source>Fast-forward (hold)</source>
        <translation>Vorspulen (halten)</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(keine Taste)</translation>
    </message>
    <message>
        <source>Breakout with a level editor.

These verbs have a --help of their own:
%1</source>
        <translation>Breakout mit Level-Editor.

Diese Befehle haben ihr eigenes --help:
%1</translation>
    </message>
    <message>
        <source>Play a brick map such as &quot;RRRR|BBBB&quot;.</source>
        <translation>Einen Steinplan wie &quot;RRRR|BBBB&quot; spielen.</translation>
    </message>
    <message>
        <source>Let the autopilot play.</source>
        <translation>Den Autopiloten spielen lassen.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Den Editor öffnen.</translation>
    </message>
    <message>
        <source>Give a file or --map, not both.</source>
        <translation>Gib eine Datei oder --map an, nicht beides.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Spiel des Tages %1</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Juwelen</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pyramiden</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>Laternen</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Waben</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiesen</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Königs</translation>
    </message>
    <message>
        <source>Citrus</source>
        <translation>Zitrus</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Korallen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A generated level&apos;s name: its colours, then its shape, as in &quot;Ocean Waves&quot;.</extracomment>
        <translation>%1-%2</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 x %1 cells</source>
        <translation>der Plan überschreitet die Grenze von %1 x %1 Zellen</translation>
    </message>
    <message>
        <source>the map is empty; it needs rows of bricks such as RRRR|BBBB</source>
        <translation>der Plan ist leer; er braucht Steinzeilen wie RRRR|BBBB</translation>
    </message>
    <message>
        <source>%1 is not a brick symbol</source>
        <translation>%1 ist kein Steinsymbol</translation>
    </message>
    <message>
        <source>a shifted row holds at most %1 bricks</source>
        <translation>eine versetzte Zeile fasst höchstens %1 Steine</translation>
    </message>
    <message>
        <source>%1 is not a drop symbol</source>
        <translation>%1 ist kein Kapselsymbol</translation>
    </message>
    <message>
        <source>this drop lies outside the brick map</source>
        <translation>diese Kapsel liegt außerhalb des Steinplans</translation>
    </message>
    <message>
        <source>Breaks at the first hit.</source>
        <translation>Zerbricht beim ersten Treffer.</translation>
    </message>
    <message>
        <source>Regains a hit every 4 seconds, up to three.</source>
        <translation>Heilt alle 4 Sekunden um einen Treffer, höchstens auf drei.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>No brick.</source>
        <translation>Kein Stein.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Hard, one hit</source>
        <translation>Hart 1</translation>
    </message>
    <message>
        <source>A hard brick that is down to its last hit.</source>
        <translation>Ein harter Stein, dem nur noch ein Treffer fehlt.</translation>
    </message>
    <message>
        <source>Hard, two hits</source>
        <translation>Hart 2</translation>
    </message>
    <message>
        <source>Cracks, and turns white with one hit left.</source>
        <translation>Bekommt Risse und wird vor dem letzten Treffer weiß.</translation>
    </message>
    <message>
        <source>Hard, three hits</source>
        <translation>Hart 3</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>Solid but unseen until hit; then it takes three more.</source>
        <translation>Fest, aber unsichtbar bis zum ersten Treffer; dann braucht er drei weitere.</translation>
    </message>
    <message>
        <source>Healing, one hit</source>
        <translation>Heilend 1</translation>
    </message>
    <message>
        <source>Healing, two hits</source>
        <translation>Heilend 2</translation>
    </message>
    <message>
        <source>Healing, three hits</source>
        <translation>Heilend 3</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosiv</translation>
    </message>
    <message>
        <source>Destroys its neighbours, and sets off other explosives.</source>
        <translation>Zerstört seine Nachbarn und zündet andere Explosivsteine.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wuchernd</translation>
    </message>
    <message>
        <source>When it breaks, new bricks fill the empty cells around it.</source>
        <translation>Wenn er zerbricht, füllen neue Steine die leeren Zellen ringsum.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it.</source>
        <translation>Nur ein Energieball zerbricht ihn.</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Chaotisch</translation>
    </message>
    <message>
        <source>Steel that sends the ball off in a random direction.</source>
        <translation>Stahl, der den Ball in eine zufällige Richtung lenkt.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Nothing breaks it.</source>
        <translation>Unzerstörbar.</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>Bringt Punkte.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Keine Kapsel</translation>
    </message>
    <message>
        <source>Nothing falls.</source>
        <translation>Nichts fällt.</translation>
    </message>
    <message>
        <source>200 points</source>
        <translation>200 Punkte</translation>
    </message>
    <message>
        <source>500 points</source>
        <translation>500 Punkte</translation>
    </message>
    <message>
        <source>1,000 points</source>
        <translation>1.000 Punkte</translation>
    </message>
    <message>
        <source>2,000 points</source>
        <translation>2.000 Punkte</translation>
    </message>
    <message>
        <source>5,000 points</source>
        <translation>5.000 Punkte</translation>
    </message>
    <message>
        <source>10,000 points</source>
        <translation>10.000 Punkte</translation>
    </message>
    <message>
        <source>Gold rain</source>
        <translation>Goldregen</translation>
    </message>
    <message>
        <source>Every brick without a drop lets 1,000 points fall.</source>
        <translation>Jeder Stein ohne Kapsel lässt 1.000 Punkte fallen.</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>Breiter Schläger</translation>
    </message>
    <message>
        <source>The paddle grows.</source>
        <translation>Der Schläger wächst.</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>Schmaler Schläger</translation>
    </message>
    <message>
        <source>The paddle shrinks.</source>
        <translation>Der Schläger schrumpft.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>One more spare ball.</source>
        <translation>Ein Ersatzball mehr.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Extraball</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Ein weiterer Ball startet vom Schläger.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>Every ball splits in two.</source>
        <translation>Jeder Ball teilt sich in zwei.</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Klebeschläger</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you serve.</source>
        <translation>Bälle haften am Schläger, bis du aufschlägst.</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Energieball</translation>
    </message>
    <message>
        <source>Flies through every brick but walls.</source>
        <translation>Durchschlägt alle Steine außer Wänden.</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>Sprengball</translation>
    </message>
    <message>
        <source>Each brick that it hits explodes.</source>
        <translation>Jeder getroffene Stein explodiert.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Schwacher Ball</translation>
    </message>
    <message>
        <source>Four hits in ten do no damage.</source>
        <translation>Vier von zehn Treffern bleiben wirkungslos.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>A floor keeps the balls in.</source>
        <translation>Ein Boden hält die Bälle im Spiel.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Hold the serve key or button to shoot.</source>
        <translation>Halte zum Schießen die Aufschlagtaste.</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Langsamer Ball</translation>
    </message>
    <message>
        <source>Balls fly at their starting speed.</source>
        <translation>Bälle fliegen mit Anfangstempo.</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Schneller Ball</translation>
    </message>
    <message>
        <source>Balls fly at top speed.</source>
        <translation>Bälle fliegen mit Höchsttempo.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Good capsules drift toward the paddle.</source>
        <translation>Gute Kapseln treiben zum Schläger.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Pechmagnet</translation>
    </message>
    <message>
        <source>Bad capsules drift toward the paddle.</source>
        <translation>Schlechte Kapseln treiben zum Schläger.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Der Schläger kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Die Steine sind nicht zu sehen.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls rebound in random directions.</source>
        <translation>Bälle prallen in zufällige Richtungen ab.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>Geisterschläger</translation>
    </message>
    <message>
        <source>The paddle vanishes while it stands still.</source>
        <translation>Der Schläger verschwindet, solange er stillsteht.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Collects each falling good capsule twice, and discards the rest.</source>
        <translation>Sammelt jede fallende gute Kapsel doppelt ein und verwirft den Rest.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Every running effect, good or bad, lasts 7 seconds longer.</source>
        <translation>Jeder laufende Effekt, ob gut oder schlecht, hält 7 Sekunden länger.</translation>
    </message>
    <message>
        <source>Dispel</source>
        <translation>Bann</translation>
    </message>
    <message>
        <source>Ends every running effect.</source>
        <translation>Beendet alle laufenden Effekte.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>One of the others, at random.</source>
        <translation>Eine der anderen, zufällig gewählt.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Shows the invisible bricks.</source>
        <translation>Zeigt die unsichtbaren Steine.</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>Aufweichen</translation>
    </message>
    <message>
        <source>Bricks that take several hits are left with one.</source>
        <translation>Steine, die mehrere Treffer brauchen, brauchen nur noch einen.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausbreiten</translation>
    </message>
    <message>
        <source>Bricks beside an explosive become explosive.</source>
        <translation>Steine neben einem Explosivstein werden explosiv.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Ends the level as if it were cleared.</source>
        <translation>Beendet das Level, als wäre es geschafft.</translation>
    </message>
    <message>
        <source>Aim line</source>
        <translation>Zielhilfe</translation>
    </message>
    <message>
        <source>Shows where the ball will go.</source>
        <translation>Zeigt, wohin der Ball fliegt.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Destroys all walled-in bricks, or else a few others.</source>
        <translation>Zerstört alle eingemauerten Steine, sonst ein paar andere.</translation>
    </message>
    <message>
        <source>the file ends in the middle of the level</source>
        <translation>die Datei endet mitten im Level</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was expected</source>
        <translation>&quot;%1&quot; wurde erwartet</translation>
    </message>
    <message>
        <source>row %1 is shorter than %2 characters</source>
        <translation>Zeile %1 ist kürzer als %2 Zeichen</translation>
    </message>
    <message>
        <source>level %1, line %2: %3</source>
        <translation>Level %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1; it and the rest of the set are left out</source>
        <translation>%1; es wird samt dem Rest des Levelsets ausgelassen</translation>
    </message>
    <message>
        <source>the pack is past the limit of %L1 levels</source>
        <translation>das Paket überschreitet die Grenze von %L1 Levels</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of %1 MiB; split it</source>
        <translation>das Paket würde die Grenze von %1 MiB überschreiten; teile es auf</translation>
    </message>
    <message>
        <source>a comma before a closing bracket</source>
        <translation>ein Komma vor einer schließenden Klammer</translation>
    </message>
    <message>
        <source>a text is past the limit of %1 MiB</source>
        <translation>ein Text überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number such as 1, without quotes</source>
        <translation>&quot;format&quot; muss eine ganze Zahl wie 1 sein, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Brickbat; this one reads format %2</source>
        <translation>die Datei hat Format %1 aus einem neueren Brickbat; dieses liest Format %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>&quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>&quot;stagger&quot; must be true or false, without quotes</source>
        <translation>&quot;stagger&quot; muss true oder false sein, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;bricks&quot; is missing</source>
        <translation>&quot;bricks&quot; fehlt</translation>
    </message>
    <message>
        <source>a level must be an object such as {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</source>
        <translation>ein Level muss ein Objekt wie {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;} sein</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>the file needs &quot;levels&quot;, an array of at least one level, or &quot;bricks&quot;</source>
        <translation>die Datei braucht &quot;levels&quot;, ein Array mit mindestens einem Level, oder &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is won at once</source>
        <translation>Es gibt nichts zu zerschlagen, das Level ist also sofort gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) behind steel, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n Stein hinter Stahl, in Zeile %1, Spalte %2</numerusform>
            <numerusform>%n Steine hinter Stahl, ab Zeile %1, Spalte %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) walled in, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n Stein eingemauert, in Zeile %1, Spalte %2</numerusform>
            <numerusform>%n Steine eingemauert, ab Zeile %1, Spalte %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown; it is kept but has no effect</source>
        <translation>Der Schlüssel &quot;%1&quot; ist unbekannt; er bleibt erhalten, bewirkt aber nichts</translation>
    </message>
    <message>
        <source>Further unknown keys: %L1</source>
        <translation>Weitere unbekannte Schlüssel: %L1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Unbenanntes Paket</translation>
    </message>
    <message>
        <source>this is not a Brickbat replay or saved game</source>
        <translation>das ist kein Replay und kein Spielstand von Brickbat</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat</source>
        <translation>die Datei stammt aus einem neueren Brickbat</translation>
    </message>
    <message>
        <source>the game parts from the record between %1 and %2, where the score is %3 and the record says %4</source>
        <translation>das Spiel weicht zwischen %1 und %2 von der Aufzeichnung ab; die Punktzahl ist dort %3, laut Aufzeichnung %4</translation>
    </message>
    <message>
        <source>the file is damaged: it is cut short or holds an impossible value</source>
        <translation>die Datei ist beschädigt: sie ist unvollständig oder enthält einen unmöglichen Wert</translation>
    </message>
    <message>
        <source>the file is damaged, and cannot be set aside</source>
        <translation>die Datei ist beschädigt und lässt sich nicht beiseitelegen</translation>
    </message>
    <message>
        <source>the file is damaged, and was set aside as %1</source>
        <translation>die Datei ist beschädigt und wurde als %1 beiseitegelegt</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat, and is left as it is</source>
        <translation>die Datei stammt aus einem neueren Brickbat und bleibt unverändert</translation>
    </message>
    <message>
        <source>another Brickbat keeps it locked</source>
        <translation>ein anderes Brickbat hält die Datei gesperrt</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>Replace in Level</source>
        <translation>Im Level ersetzen</translation>
    </message>
    <message>
        <source>Replace in Selection</source>
        <translation>In der Auswahl ersetzen</translation>
    </message>
    <message>
        <source>Kind to replace</source>
        <translation>Zu ersetzende Art</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Neue Art</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Durch</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>it is from another version of Brickbat</source>
        <translation>sie stammt aus einer anderen Version von Brickbat</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Brickbat packs (*.json)</source>
        <translation>Brickbat-Pakete (*.json)</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>Bild öffnen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>Level exportieren</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Shift</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>Shift left</source>
        <translation>Nach links verschieben</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Nach rechts verschieben</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>Nach oben verschieben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Nach unten verschieben</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Als &amp;neues Level einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Auswa&amp;hl aufheben</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>H&amp;orizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Ver&amp;tikal spiegeln</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Er&amp;setzen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>&amp;Neues Paket</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Level from &amp;Picture…</source>
        <translation>Level aus &amp;Bild…</translation>
    </message>
    <message>
        <source>&amp;Export Level as PNG…</source>
        <translation>&amp;Level als PNG exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close Editor</source>
        <translation>&amp;Editor schließen</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>Level &amp;umbenennen</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>Level erzeugen</translation>
    </message>
    <message>
        <source>&amp;Generate Level…</source>
        <translation>Level &amp;erzeugen…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach vorn &amp;schieben</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>N&amp;ach hinten schieben</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>&amp;Vorheriges Level</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>&amp;Nächstes Level</translation>
    </message>
    <message>
        <source>&amp;Test Level</source>
        <translation>Level &amp;testen</translation>
    </message>
    <message>
        <source>&amp;Play Pack from Here</source>
        <translation>&amp;Paket ab hier spielen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Plays this level as it is now. Esc comes back.</source>
        <translation>Spielt dieses Level, wie es gerade ist. Esc führt zurück.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Filled Shapes</source>
        <translation>&amp;Gefüllte Formen</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are solid, or else outlines.</source>
        <translation>Rechtecke und Ellipsen sind gefüllt, sonst nur Umrisse.</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>Symmetrie &amp;links/rechts</translation>
    </message>
    <message>
        <source>Mirror Top and &amp;Bottom</source>
        <translation>Symmetrie &amp;oben/unten</translation>
    </message>
    <message>
        <source>&amp;Drops Layer</source>
        <translation>&amp;Kapselebene</translation>
    </message>
    <message>
        <source>Go to &amp;Canvas</source>
        <translation>&amp;Zur Zeichenfläche</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>Die Zwischenablage enthält kein Level: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste as new level</source>
        <translation>Als neues Level einfügen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases; Shift+click draws a line.</source>
        <translation>Ziehen malt. Die rechte Taste radiert; Umschalt+Klick zieht eine Linie.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Ziehen radiert.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Ziehe von einem Ende zum anderen.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Ziehe von Ecke zu Ecke.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind.</source>
        <translation>Ein Klick füllt eine gleichartige Fläche.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click a cell to paint with its kind. The middle button does so with any tool.</source>
        <translation>Klicke eine Zelle an, um mit ihrer Art zu malen. Die mittlere Taste kann das bei jedem Werkzeug.</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und bewegen</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Ziehen wählt aus. Ziehe die Auswahl, um sie zu bewegen.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Type the palette&apos;s symbols at the cursor. Esc returns to the brush.</source>
        <translation>Tippe die Symbole der Palette am Cursor ein. Esc wechselt zum Pinsel.</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>Steine radieren</translation>
    </message>
    <message>
        <source>Erase drops</source>
        <translation>Kapseln radieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>tool: brick</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Resize grid</source>
        <translation>Rastergröße ändern</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Stagger rows</source>
        <translation>Zeilen versetzen</translation>
    </message>
    <message>
        <source>Every other row lies half a brick to the right.</source>
        <translation>Jede zweite Zeile liegt einen halben Stein weiter rechts.</translation>
    </message>
    <message>
        <source>Random drops</source>
        <translation>Zufällige Kapseln</translation>
    </message>
    <message>
        <source>The game scatters the drops, in place of any that you painted.</source>
        <translation>Das Spiel verteilt die Kapseln, anstelle der von dir gemalten.</translation>
    </message>
    <message>
        <source>Level author</source>
        <translation>Autor des Levels</translation>
    </message>
    <message>
        <source>As the pack</source>
        <translation>Wie das Paket</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Levels in a row that share a world also share a backdrop.</source>
        <translation>Aufeinanderfolgende Levels derselben Welt haben denselben Hintergrund.</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Name des Levels</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Name des Pakets</translation>
    </message>
    <message>
        <source>Pack author</source>
        <translation>Autor des Pakets</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>Test: zurück mit Esc</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>Left wins!</source>
        <translation>Links gewinnt!</translation>
    </message>
    <message>
        <source>Right wins!</source>
        <translation>Rechts gewinnt!</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>Kampagne geschafft!</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Paket geschafft!</translation>
    </message>
    <message>
        <source>The last wall has fallen. Thank you for playing.</source>
        <translation>Die letzte Mauer ist gefallen. Danke fürs Spielen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s) broken in %1</source>
        <translation>
            <numerusform>%Ln Stein in %1 zerstört</numerusform>
            <numerusform>%Ln Steine in %1 zerstört</numerusform>
        </translation>
    </message>
    <message>
        <source>won %1, lost %2</source>
        <translation>%1 gewonnen, %2 verloren</translation>
    </message>
    <message>
        <source>Practice games enter no score table.</source>
        <translation>Trainingsspiele kommen in keine Bestenliste.</translation>
    </message>
    <message>
        <source>the file is past the limit of %L1 JSON values, or of %L2 arrays and objects</source>
        <translation>die Datei überschreitet die Grenze von %L1 JSON-Werten oder %L2 Arrays und Objekten</translation>
    </message>
    <message>
        <source>A game is on</source>
        <translation>Ein Spiel läuft</translation>
    </message>
    <message>
        <source>Practice is on</source>
        <translation>Training ist an</translation>
    </message>
    <message>
        <source>One bounce off the floor, or one rewind,
keeps this game out of the score tables.
%1 turns practice off.</source>
        <translation>Ein Abpraller am Boden oder ein Zurückspulen,
und dieses Spiel kommt in keine Bestenliste.
%1 schaltet das Training aus.</translation>
    </message>
    <message>
        <source>a JSON pack</source>
        <translation>ein JSON-Paket</translation>
    </message>
    <message>
        <source>a JSON file that is not a pack</source>
        <translation>eine JSON-Datei, die kein Paket ist</translation>
    </message>
    <message>
        <source>an LBreakout set</source>
        <translation>ein LBreakout-Levelset</translation>
    </message>
    <message>
        <source>a replay or saved game</source>
        <translation>ein Replay oder Spielstand</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>ein PNG-Bild</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>eine Datei anderer Art</translation>
    </message>
    <message>
        <source>cannot be written: the folder is read-only</source>
        <translation>kann nicht geschrieben werden: Der Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or failing</source>
        <translation>kann nicht geschrieben werden: Der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow</source>
        <translation>ein Kommentar, den JSON nicht erlaubt</translation>
    </message>
    <message>
        <source>a code fence; remove the lines with backticks</source>
        <translation>ein Codeblock; entferne die Zeilen mit Backticks</translation>
    </message>
    <message>
        <source>single quotes; use double ones</source>
        <translation>einfache Anführungszeichen; verwende doppelte</translation>
    </message>
    <message>
        <source>a no-break or wide space; use a plain one</source>
        <translation>ein geschütztes oder breites Leerzeichen; verwende ein normales</translation>
    </message>
    <message>
        <source>curly quotes; use straight ones</source>
        <translation>typografische Anführungszeichen; verwende gerade</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>das ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; stands twice in one object, so one of its values would be lost</source>
        <translation>der Schlüssel &quot;%1&quot; steht zweimal in einem Objekt, daher ginge einer seiner Werte verloren</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8; rename the file or its folder</source>
        <translation>der Name ist kein gültiges UTF-8; benenne die Datei oder ihren Ordner um</translation>
    </message>
    <message>
        <source>this is %1, and is not written over; choose another name</source>
        <translation>das ist %1 und wird nicht überschrieben; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>this cell holds more than one symbol; commas, semicolons and tabs part cells, while bars and line breaks part rows</source>
        <translation>diese Zelle enthält mehr als ein Symbol; Kommas, Semikolons und Tabulatoren trennen Zellen, senkrechte Striche und Zeilenumbrüche trennen Reihen</translation>
    </message>
    <message>
        <source>The separator that ends every row is read as an empty last column. Remove it, or write a dot after it</source>
        <translation>Das Trennzeichen am Ende jeder Reihe wird als leere letzte Spalte gelesen. Entferne es, oder schreibe einen Punkt dahinter</translation>
    </message>
    <message>
        <source>The spaces that start every row are read as empty cells. Remove them, or write dots</source>
        <translation>Die Leerzeichen am Anfang jeder Reihe werden als leere Zellen gelesen. Entferne sie, oder schreibe Punkte</translation>
    </message>
    <message>
        <source>The spaces between the symbols are read as empty cells. Remove them to close the gaps, or write dots to keep them</source>
        <translation>Die Leerzeichen zwischen den Symbolen werden als leere Zellen gelesen. Entferne sie, um die Lücken zu schließen, oder schreibe Punkte, um sie zu behalten</translation>
    </message>
    <message>
        <source>Spaces beside the bars are read as empty cells. To part rows, put one on both sides of every bar, or none; for empty cells, write dots</source>
        <translation>Leerzeichen neben den Strichen werden als leere Zellen gelesen. Setze zum Trennen der Reihen eines auf beide Seiten jedes Strichs oder keines; schreibe Punkte für leere Zellen</translation>
    </message>
    <message>
        <source>A blank line, or a bar that starts a line, is read as an empty row. Remove it, or write a dot for that row</source>
        <translation>Eine Leerzeile oder ein Strich am Zeilenanfang wird als leere Reihe gelesen. Entferne das, oder schreibe einen Punkt für diese Reihe</translation>
    </message>
    <message>
        <source>this is %1, not a level file</source>
        <translation>das ist %1, keine Leveldatei</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte-order mark</source>
        <translation>das ist keine Textdatei, oder es ist UTF-16 ohne Byte-Order-Mark</translation>
    </message>
    <message>
        <source>line %1: the text is not UTF-8; save the file as UTF-8</source>
        <translation>Zeile %1: Der Text ist kein UTF-8; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this must be a map in quotes, or an array of rows</source>
        <translation>das muss ein Plan in Anführungszeichen oder ein Array von Reihen sein</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 megapixels</source>
        <translation>das Bild überschreitet die Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>Es gibt %n weitere Warnung.</numerusform>
            <numerusform>Es gibt %n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the text ends before its quotes and brackets are closed</source>
        <translation>der Text endet, bevor seine Anführungszeichen und Klammern geschlossen sind</translation>
    </message>
    <message>
        <source>a key without quotes</source>
        <translation>ein Schlüssel ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>a comma or a bracket is missing, or a quote inside a text lacks its backslash</source>
        <translation>ein Komma oder eine Klammer fehlt, oder einem Anführungszeichen im Text fehlt der Backslash</translation>
    </message>
    <message>
        <source>a value that is neither a number, a text in quotes, true nor false</source>
        <translation>ein Wert, der weder Zahl, Text in Anführungszeichen, true noch false ist</translation>
    </message>
    <message>
        <source>this is a picture; the editor can make a level of it</source>
        <translation>das ist ein Bild; der Editor kann daraus ein Level machen</translation>
    </message>
    <message>
        <source>Snapshots only</source>
        <translation>Nur Standbilder</translation>
    </message>
    <message>
        <source>This Brickbat would play this part differently
from how it was recorded.</source>
        <translation>Dieses Brickbat würde diesen Teil anders spielen,
als er aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>its levels are in &quot;%1&quot;, which is missing from its folder</source>
        <translation>ihre Level stehen in &quot;%1&quot;, das in ihrem Ordner fehlt</translation>
    </message>
    <message>
        <source>the game has outgrown what a recording can hold</source>
        <translation>das Spiel ist zu groß für eine Aufzeichnung geworden</translation>
    </message>
    <message>
        <source>this game has ended</source>
        <translation>dieses Spiel ist beendet</translation>
    </message>
    <message>
        <source>Bonus round over</source>
        <translation>Bonusrunde vorbei</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Betäubt</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Schläge: %1</translation>
    </message>
    <message>
        <source>%1 is not a mark symbol</source>
        <translation>%1 ist kein Markierungszeichen</translation>
    </message>
    <message>
        <source>this mark lies outside the brick map</source>
        <translation>diese Markierung liegt außerhalb des Steinplans</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>Streuner</translation>
    </message>
    <message>
        <source>Wanders down the field, and turns the ball that hits it.</source>
        <translation>Wandert das Feld hinab und lenkt den Ball ab, der ihn trifft.</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Stürzer</translation>
    </message>
    <message>
        <source>Hovers, takes aim, and dives to stun the paddle.</source>
        <translation>Schwebt, zielt und stürzt herab, um den Schläger zu betäuben.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Maurer</translation>
    </message>
    <message>
        <source>Flies to bricks that were broken, and lays them again.</source>
        <translation>Fliegt zu zerbrochenen Steinen und setzt sie neu.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Stays on its spawner, and fires bolts that stun the paddle.</source>
        <translation>Bleibt auf seinem Nest und feuert Geschosse, die den Schläger betäuben.</translation>
    </message>
    <message>
        <source>The goal cannot be met: %1</source>
        <translation>Das Ziel ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>Targets are marked, but the goal is not to break them</source>
        <translation>Ziele sind markiert, aber die Aufgabe ist nicht, sie zu zerbrechen</translation>
    </message>
    <message>
        <source>Object %1 (%2): %3</source>
        <translation>Objekt %1 (%2): %3</translation>
    </message>
    <message>
        <source>it lies outside the field, or in the paddle&apos;s lane</source>
        <translation>es liegt außerhalb des Felds oder in der Bahn des Schlägers</translation>
    </message>
    <message>
        <source>its path leaves the field, or enters the paddle&apos;s lane</source>
        <translation>sein Pfad verlässt das Feld oder führt in die Bahn des Schlägers</translation>
    </message>
    <message>
        <source>it is walled in</source>
        <translation>es ist eingemauert</translation>
    </message>
    <message>
        <source>its other end lies outside the field</source>
        <translation>sein anderes Ende liegt außerhalb des Felds</translation>
    </message>
    <message>
        <source>one of its ends lies in a brick that does not break</source>
        <translation>eines seiner Enden liegt in einem unzerbrechlichen Stein</translation>
    </message>
    <message>
        <source>it opens nothing</source>
        <translation>es öffnet nichts</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot;</source>
        <translation>nichts heißt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is a gate that no switch opens</source>
        <translation>es ist ein Tor, das kein Schalter öffnet</translation>
    </message>
    <message>
        <source>it is only in phases that no core starts</source>
        <translation>es kommt nur in Phasen vor, die kein Kern beginnt</translation>
    </message>
    <message numerus="yes">
        <source>no ball can reach %n of its bricks</source>
        <translation>
            <numerusform>kein Ball erreicht %n seiner Steine</numerusform>
            <numerusform>kein Ball erreicht %n seiner Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no boss core</source>
        <translation>es gibt keinen Bosskern</translation>
    </message>
    <message>
        <source>no core can be hit in phase %1</source>
        <translation>in Phase %1 ist kein Kern zu treffen</translation>
    </message>
    <message>
        <source>no brick is marked as a target</source>
        <translation>kein Stein ist als Ziel markiert</translation>
    </message>
    <message>
        <source>no way leads to the top</source>
        <translation>kein Weg führt nach oben</translation>
    </message>
    <message>
        <source>no time is given to survive</source>
        <translation>es ist keine Zeit zum Überleben angegeben</translation>
    </message>
    <message>
        <source>a wall that nothing breaks lands too soon</source>
        <translation>eine unzerbrechliche Mauer landet zu früh</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>Objekt %1: %2</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 objects</source>
        <translation>das Level überschreitet die Grenze von %1 Objekten</translation>
    </message>
    <message>
        <source>the level&apos;s groups are past the limit of %L1 cells</source>
        <translation>die Gruppen des Levels überschreiten die Grenze von %L1 Zellen</translation>
    </message>
    <message>
        <source>it rides on something that rides on itself</source>
        <translation>es fährt auf etwas, das auf sich selbst fährt</translation>
    </message>
    <message>
        <source>it would move at %L1 units a second, past the limit of %L2</source>
        <translation>es wäre %L1 Einheiten pro Sekunde schnell, mehr als die Grenze von %L2</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Bricks that move, turn or open as one.</source>
        <translation>Steine, die sich gemeinsam bewegen, drehen oder öffnen.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that enters either end leaves the other, in the same direction.</source>
        <translation>Ein Ball, der in ein Ende fliegt, verlässt das andere in derselben Richtung.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Kicks the ball away, faster.</source>
        <translation>Stößt den Ball schneller weg.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>A ball that touches it opens everything of one name.</source>
        <translation>Ein Ball, der ihn berührt, öffnet alles mit einem bestimmten Namen.</translation>
    </message>
    <message>
        <source>One-way plate</source>
        <translation>Einwegplatte</translation>
    </message>
    <message>
        <source>Balls pass along its arrows, and bounce off the other side.</source>
        <translation>Bälle passieren in Pfeilrichtung und prallen von der anderen Seite ab.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Bends the balls inside it along its arrows.</source>
        <translation>Lenkt die Bälle darin in Pfeilrichtung.</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Schwerefeld</translation>
    </message>
    <message>
        <source>Bends the balls inside it toward its middle.</source>
        <translation>Lenkt die Bälle darin zu seiner Mitte.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>Sends out enemies of one kind.</source>
        <translation>Schickt Gegner einer Art aus.</translation>
    </message>
    <message>
        <source>Boss core</source>
        <translation>Bosskern</translation>
    </message>
    <message>
        <source>Takes many hits. Its health starts the phases.</source>
        <translation>Verträgt viele Treffer. Seine Energie löst die Phasen aus.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>An optional prize, which a ball collects.</source>
        <translation>Ein freiwilliger Preis, den ein Ball einsammelt.</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>an object must be such as {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</source>
        <translation>ein Objekt muss aussehen wie {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; verlangt: %2</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>eine Liste von Objekten</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no effect here; if it is Brickbat&apos;s, the file needs &quot;format&quot;: 2</source>
        <translation>Der Schlüssel &quot;%1&quot; wirkt hier nicht; wenn er zu Brickbat gehört, braucht die Datei &quot;format&quot;: 2</translation>
    </message>
    <message>
        <source>Switches and riders refer to it. Several objects may share one.</source>
        <translation>Schalter und Mitfahrer verweisen darauf. Mehrere Objekte dürfen gleich heißen.</translation>
    </message>
    <message>
        <source>Of its middle, from the top left of the field.</source>
        <translation>Seiner Mitte, von links oben im Feld.</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Anderes Ende</translation>
    </message>
    <message>
        <source>Where its other end stands.</source>
        <translation>Wo sein anderes Ende steht.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How far it is across.</source>
        <translation>Wie breit es ist.</translation>
    </message>
    <message>
        <source>Brick size</source>
        <translation>Steingröße</translation>
    </message>
    <message>
        <source>The width and height of each cell.</source>
        <translation>Breite und Höhe jeder Zelle.</translation>
    </message>
    <message>
        <source>Its length and breadth.</source>
        <translation>Seine Länge und Breite.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>How far it is turned, clockwise.</source>
        <translation>Wie weit es im Uhrzeigersinn gedreht ist.</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet</translation>
    </message>
    <message>
        <source>The name of what stops being solid.</source>
        <translation>Der Name dessen, was durchlässig wird.</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Offen für</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Für immer</translation>
    </message>
    <message>
        <source>For how many seconds; 0 is for good.</source>
        <translation>Für wie viele Sekunden; 0 heißt für immer.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How hard it bends a ball. Below 0 it acts the other way.</source>
        <translation>Wie stark es einen Ball ablenkt. Unter 0 wirkt es umgekehrt.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>What comes out of it.</source>
        <translation>Was herauskommt.</translation>
    </message>
    <message>
        <source>One every</source>
        <translation>Einer alle</translation>
    </message>
    <message>
        <source>The seconds between two enemies.</source>
        <translation>Die Sekunden zwischen zwei Gegnern.</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>Zugleich</translation>
    </message>
    <message>
        <source>How many of its enemies may live at once.</source>
        <translation>Wie viele seiner Gegner zugleich leben dürfen.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>How many it sends in all; 0 is no limit.</source>
        <translation>Wie viele es insgesamt schickt; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>The hits that it takes.</source>
        <translation>Die Treffer, die es verträgt.</translation>
    </message>
    <message>
        <source>The shares of health at which the second, third and fourth phases start.</source>
        <translation>Die Energieanteile, bei denen die zweite, dritte und vierte Phase beginnen.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The points that it goes through after its own place.</source>
        <translation>Die Punkte, die es nach seinem eigenen Platz durchläuft.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Whether it goes round, to and fro, or only once.</source>
        <translation>Ob es im Kreis, hin und her oder nur einmal läuft.</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <translation>Runde Ecken</translation>
    </message>
    <message>
        <source>Its path is a curve through the points.</source>
        <translation>Sein Pfad ist eine Kurve durch die Punkte.</translation>
    </message>
    <message>
        <source>Slow down at points</source>
        <translation>An Punkten bremsen</translation>
    </message>
    <message>
        <source>It comes gently to rest at each point.</source>
        <translation>Es kommt an jedem Punkt sanft zum Stehen.</translation>
    </message>
    <message>
        <source>Orbit round</source>
        <translation>Kreist um</translation>
    </message>
    <message>
        <source>A point that it circles.</source>
        <translation>Ein Punkt, den es umkreist.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schwingen</translation>
    </message>
    <message>
        <source>How far it rocks to each side.</source>
        <translation>Wie weit es zu jeder Seite schwingt.</translation>
    </message>
    <message>
        <source>One round takes</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>The time of one round of its path, orbit and swing.</source>
        <translation>Die Dauer einer Runde von Pfad, Kreisbahn und Schwingung.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>The share of a round that it has gone when the level starts.</source>
        <translation>Der Anteil einer Runde, den es zu Levelbeginn hinter sich hat.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>Grad pro Sekunde, im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Descends</source>
        <translation>Sinkt</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Units a second. When a brick of it lands, a ball is lost.</source>
        <translation>Einheiten pro Sekunde. Landet einer seiner Steine, ist ein Ball verloren.</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>Fährt auf</translation>
    </message>
    <message>
        <source>The name of an object whose motion is added to its own.</source>
        <translation>Der Name eines Objekts, dessen Bewegung zur eigenen hinzukommt.</translation>
    </message>
    <message>
        <source>Boss phases</source>
        <translation>Bossphasen</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>Da in</translation>
    </message>
    <message>
        <source>The phases in which it is there; in all, if none is given.</source>
        <translation>Die Phasen, in denen es da ist; ohne Angabe in allen.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast its motion runs in each phase: 0 stands still, below 0 runs backward.</source>
        <translation>Wie schnell seine Bewegung in jeder Phase läuft: 0 steht still, unter 0 läuft rückwärts.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What ends the level.</source>
        <translation>Was das Level beendet.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The time to survive, or else the time allowed; 0 is no limit.</source>
        <translation>Die zu überlebende oder sonst die erlaubte Zeit; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>The serves and returns allowed; 0 is no limit.</source>
        <translation>Die erlaubten Auf- und Rückschläge; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Bonus round</source>
        <translation>Bonusrunde</translation>
    </message>
    <message>
        <source>Failing it costs no ball, and the game goes on.</source>
        <translation>Scheitern kostet keinen Ball, und das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Shown before the first serve.</source>
        <translation>Erscheint vor dem ersten Aufschlag.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>The scenery behind it.</source>
        <translation>Die Landschaft dahinter.</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Balltempo</translation>
    </message>
    <message>
        <source>As a percentage of the difficulty&apos;s.</source>
        <translation>In Prozent des Werts der Schwierigkeit.</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Its width, as a percentage of the difficulty&apos;s.</source>
        <translation>Seine Breite, in Prozent des Werts der Schwierigkeit.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>The percentage of bricks that hide a random drop, beside any that are placed.</source>
        <translation>Der Prozentsatz der Steine mit einer zufälligen Kapsel, neben den gesetzten.</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The symbols of the random drops; all, if none is given.</source>
        <translation>Die Zeichen der zufälligen Kapseln; ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Each serve brings</source>
        <translation>Je Aufschlag</translation>
    </message>
    <message>
        <source>The symbols of power-ups. Points and lives are left out.</source>
        <translation>Die Zeichen von Extras. Punkte und Leben entfallen.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>Im Kreis</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Break every brick</source>
        <translation>Zerbrich jeden Stein</translation>
    </message>
    <message>
        <source>Break the targets</source>
        <translation>Zerbrich die Ziele</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>Besiege den Boss</translation>
    </message>
    <message>
        <source>Break through to the top</source>
        <translation>Brich nach oben durch</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überlebe</translation>
    </message>
    <message>
        <source>As the world</source>
        <translation>Wie die Welt</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>true oder false, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>two numbers such as [280, 120], each from %1 to %2</source>
        <translation>zwei Zahlen wie [280, 120], je von %1 bis %2</translation>
    </message>
    <message>
        <source>a list of places such as [[280, 120]], with numbers from %1 to %2</source>
        <translation>eine Liste von Orten wie [[280, 120]], mit Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>eine Liste von Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>the symbols of drops, in quotes</source>
        <translation>Zeichen von Kapseln, in Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 items</source>
        <translation>&quot;%1&quot; überschreitet die Grenze von %2 Einträgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>eines von: %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>If the goal is targets, only the bricks with this mark must go.</source>
        <translation>Wenn die Aufgabe Ziele sind, müssen nur die Steine mit dieser Markierung weg.</translation>
    </message>
    <message>
        <source>A breakable brick of any kind takes this colour.</source>
        <translation>Ein zerbrechlicher Stein jeder Art nimmt diese Farbe an.</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>Edelsteine: %1 von %2</translation>
    </message>
    <message>
        <source>No object is chosen</source>
        <translation>Kein Objekt gewählt</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Make Group from Selection</source>
        <translation>Gruppe aus Auswahl bilden</translation>
    </message>
    <message>
        <source>Paint Inside Group</source>
        <translation>In der Gruppe malen</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>Pfadpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>Objekt duplizieren</translation>
    </message>
    <message>
        <source>Next Handle</source>
        <translation>Nächster Griff</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>Nächstes Objekt</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>Voriges Objekt</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Drag objects and their handles. Shift+click adds a path point; a double click paints inside a group.</source>
        <translation>Zieh Objekte und ihre Griffe. Umschalt+Klick setzt einen Pfadpunkt; ein Doppelklick malt in einer Gruppe.</translation>
    </message>
    <message>
        <source>Erase marks</source>
        <translation>Markierungen radieren</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>Bewegung abspielen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Painting inside: %1</source>
        <translation>Du malst in: %1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>A group of walls. Drag a switch&apos;s wire onto it.</source>
        <translation>Eine Gruppe aus Mauern. Zieh das Kabel eines Schalters darauf.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Schlusstext</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Weltall</translation>
    </message>
    <message>
        <source>Phases at health</source>
        <translation>Phasen bei Energie</translation>
    </message>
    <message>
        <source>Centre on What It Rides</source>
        <translation>Auf dem Träger zentrieren</translation>
    </message>
    <message>
        <source>the level&apos;s objects are too large: together past the limit of %1 fields</source>
        <translation>die Objekte des Levels sind zu groß: zusammen über der Grenze von %1 Feldern</translation>
    </message>
    <message>
        <source>The bot: idle, novice, average (the default) or expert.</source>
        <translation>Der Bot: idle, novice, average (Vorgabe) oder expert.</translation>
    </message>
    <message>
        <source>Give no help: no finale, sparks or assist capsules.</source>
        <translation>Keine Hilfe geben: kein Finale, keine Funken, keine Hilfskapseln.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Hold the right button, or %1, to pull the ball toward the paddle.</source>
        <translation>Halte die rechte Taste oder %1, um den Ball zum Schläger zu ziehen.</translation>
    </message>
    <message>
        <source>Last bricks: each return charges a strike</source>
        <translation>Letzte Steine: Jeder Rückschlag lädt einen Blitz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time %1, par %2</source>
        <translation>Zeit %1, Par %2</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Zeit %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1 tries it again</source>
        <translation>%1 wiederholt es</translation>
    </message>
    <message>
        <source>Pull the ball (hold)</source>
        <translation>Ball ziehen (halten)</translation>
    </message>
    <message>
        <source>Retry, or rewind in practice (hold)</source>
        <translation>Wiederholen, im Training zurückspulen (halten)</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Unter Par</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Par-Zeit</translation>
    </message>
    <message>
        <source>Set by the bots</source>
        <translation>Von den Bots gesetzt</translation>
    </message>
    <message>
        <source>The seconds to beat for a medal, on normal difficulty.</source>
        <translation>Die Sekunden, die für eine Medaille zu unterbieten sind, bei normaler Schwierigkeit.</translation>
    </message>
    <message>
        <source>Whether the finale and other help come. Turn it off for a puzzle.</source>
        <translation>Ob das Finale und andere Hilfen kommen. Schalte es für ein Rätsel aus.</translation>
    </message>
    <message>
        <source>Bank shot</source>
        <translation>Über Bande</translation>
    </message>
    <message>
        <source>Curve shot</source>
        <translation>Bogenschuss</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Hinter der Mauer</translation>
    </message>
    <message>
        <source>Narrow save</source>
        <translation>Knapp gerettet</translation>
    </message>
    <message>
        <source>Clean finish</source>
        <translation>Sauberer Abschluss</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Spare balls</source>
        <translation>Ersatzbälle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>High score!</source>
        <translation>Bestwert!</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Zu schlagen: %L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Nothing hit: down to ×%1</source>
        <translation>Kein Treffer: nur noch ×%1</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>Bisher bestes</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>Hier ist noch nichts.</translation>
    </message>
    <message>
        <source>Score %L1, level %2</source>
        <translation>Punkte: %L1, Level %2</translation>
    </message>
    <message>
        <source>Colour &amp;Marks</source>
        <translation>Farb&amp;zeichen</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>Weiter mit %1</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>fastest %1</source>
        <translation>Bestzeit %1</translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 geschafft</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n Medaille</numerusform>
            <numerusform>%n Medaillen</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the boss of world %1 to come here.</source>
        <translation>Besiege den Boss von Welt %1, um hierher zu kommen.</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n more level(s) before this one.</source>
        <translation>
            <numerusform>Schaffe vorher noch %n Level.</numerusform>
            <numerusform>Schaffe vorher noch %n Levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens with %1 gems, and you have %2.</source>
        <translation>Öffnet sich mit %1 Juwelen; du hast %2.</translation>
    </message>
    <message>
        <source>It opens when the last boss has fallen.</source>
        <translation>Öffnet sich, wenn der letzte Boss gefallen ist.</translation>
    </message>
    <message>
        <source>With run, and no file: play whole runs, picking perks at random.</source>
        <translation>Mit run und ohne Datei: ganze Läufe spielen, mit zufälligen Talenten.</translation>
    </message>
    <message>
        <source>In runs, pick perks of this family whenever possible.</source>
        <translation>In Läufen möglichst Talente dieser Familie wählen.</translation>
    </message>
    <message>
        <source>Give files, or else --mode run. --family is only for runs; --level and --record are only for files.</source>
        <translation>Gib Dateien an oder --mode run. --family gilt nur für Läufe, --level und --record nur für Dateien.</translation>
    </message>
    <message>
        <source>Runs won: %1/%2. Median time: %3</source>
        <translation>Gewonnene Läufe: %1/%2. Median der Zeit: %3</translation>
    </message>
    <message>
        <source>Blue: the mouse, %1 and %2, or a second controller. Gold: %3 and %4, or a controller.</source>
        <translation>Blau: Maus, %1 und %2 oder zweiter Controller. Gold: %3 und %4 oder Controller.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Start at once: classic, campaign, duel or run.</source>
        <translation>Sofort starten: classic, campaign, duel oder run.</translation>
    </message>
    <message>
        <source>A run chooses its own levels.</source>
        <translation>Ein Lauf wählt seine Levels selbst.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Run won!</source>
        <translation>Lauf gewonnen!</translation>
    </message>
    <message>
        <source>Run over</source>
        <translation>Lauf vorbei</translation>
    </message>
    <message>
        <source>Now open: %1</source>
        <translation>Jetzt offen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Wesen</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rost</translation>
    </message>
    <message>
        <source>The ball is faster</source>
        <translation>Der Ball ist schneller</translation>
    </message>
    <message>
        <source>The paddle is narrower</source>
        <translation>Der Schläger ist schmaler</translation>
    </message>
    <message>
        <source>The boss is tougher</source>
        <translation>Der Boss ist zäher</translation>
    </message>
    <message>
        <source>A diver haunts every level</source>
        <translation>Ein Stürzer spukt in jedem Level</translation>
    </message>
    <message>
        <source>Medals earn no rerolls</source>
        <translation>Medaillen bringen keine neue Auswahl</translation>
    </message>
    <message>
        <source>A turret guards every level</source>
        <translation>Ein Geschütz bewacht jedes Level</translation>
    </message>
    <message>
        <source>One ball fewer</source>
        <translation>Ein Ball weniger</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Koop</translation>
    </message>
    <message>
        <source>At each serve</source>
        <translation>Bei jedem Aufschlag</translation>
    </message>
    <message>
        <source>At each return</source>
        <translation>Bei jedem Rückschlag</translation>
    </message>
    <message>
        <source>Every %1 returns</source>
        <translation>Alle %1 Rückschläge</translation>
    </message>
    <message>
        <source>Every %1 bricks</source>
        <translation>Alle %1 Steine</translation>
    </message>
    <message>
        <source>Every %1 hits that break nothing</source>
        <translation>Alle %1 Treffer, die nichts zerbrechen</translation>
    </message>
    <message>
        <source>Every %1 bounces off a wall</source>
        <translation>Alle %1 Abpraller an einer Wand</translation>
    </message>
    <message>
        <source>Every %1 blasts</source>
        <translation>Alle %1 Explosionen</translation>
    </message>
    <message>
        <source>At each capsule caught</source>
        <translation>Bei jeder gefangenen Kapsel</translation>
    </message>
    <message>
        <source>Every %1 capsules caught</source>
        <translation>Alle %1 gefangenen Kapseln</translation>
    </message>
    <message>
        <source>When any ball falls</source>
        <translation>Wenn ein Ball fällt</translation>
    </message>
    <message>
        <source>At each named shot</source>
        <translation>Bei jedem Kunstschuss</translation>
    </message>
    <message>
        <source>Every %1 named shots</source>
        <translation>Alle %1 Kunstschüsse</translation>
    </message>
    <message>
        <source>Every %1 steps up of the multiplier</source>
        <translation>Alle %1 Anstiege des Faktors</translation>
    </message>
    <message>
        <source>When a miss lowers the multiplier</source>
        <translation>Wenn ein Fehlschuss den Faktor senkt</translation>
    </message>
    <message>
        <source>Every %1 shots</source>
        <translation>Alle %1 Schüsse</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>Alle %1 s</translation>
    </message>
    <message>
        <source>For each %L1 s of pulling</source>
        <translation>Je %L1 s Ziehen</translation>
    </message>
    <message>
        <source>“%1” for %2 s</source>
        <translation>„%1“ für %2 s</translation>
    </message>
    <message>
        <source>you get “%1”</source>
        <translation>du bekommst „%1“</translation>
    </message>
    <message>
        <source>the capsule “%1” falls</source>
        <translation>die Kapsel „%1“ fällt</translation>
    </message>
    <message numerus="yes">
        <source>lightning blows up %n brick(s)</source>
        <translation>
            <numerusform>ein Blitz sprengt %n Stein</numerusform>
            <numerusform>ein Blitz sprengt %n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bricks turn explosive</source>
        <translation>%1 Steine werden explosiv</translation>
    </message>
    <message>
        <source>a ball splits in two</source>
        <translation>ein Ball teilt sich</translation>
    </message>
    <message>
        <source>lightning breaks %1 bricks</source>
        <translation>ein Blitz zerbricht %1 Steine</translation>
    </message>
    <message>
        <source>a beam cuts across the field</source>
        <translation>ein Strahl schneidet quer durchs Feld</translation>
    </message>
    <message>
        <source>a beam cuts straight up</source>
        <translation>ein Strahl schneidet senkrecht nach oben</translation>
    </message>
    <message numerus="yes">
        <source>the paddle fires %n shot(s)</source>
        <translation>
            <numerusform>der Schläger feuert %n Schuss</numerusform>
            <numerusform>der Schläger feuert %n Schüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>the ball turns to the nearest brick</source>
        <translation>der Ball dreht zum nächsten Stein</translation>
    </message>
    <message>
        <source>the pull is refilled</source>
        <translation>der Zug wird aufgefüllt</translation>
    </message>
    <message>
        <source>%L1 points, times the multiplier</source>
        <translation>%L1 Punkte mal Faktor</translation>
    </message>
    <message>
        <source>Length of the pull</source>
        <translation>Dauer des Zugs</translation>
    </message>
    <message>
        <source>Strength of the pull</source>
        <translation>Stärke des Zugs</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Kapseln</translation>
    </message>
    <message>
        <source>Speed of capsules</source>
        <translation>Tempo der Kapseln</translation>
    </message>
    <message>
        <source>Time to reload</source>
        <translation>Nachladezeit</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a perk&apos;s trigger, and its effect</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Knallfrosch</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>Minenleger</translation>
    </message>
    <message>
        <source>Hot Ball</source>
        <translation>Heißer Ball</translation>
    </message>
    <message>
        <source>Booby Trap</source>
        <translation>Sprengfalle</translation>
    </message>
    <message>
        <source>Aftershock</source>
        <translation>Nachbeben</translation>
    </message>
    <message>
        <source>Parting Gift</source>
        <translation>Abschiedsgruß</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Hatchery</source>
        <translation>Brutstätte</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>Zellteilung</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Zugabe</translation>
    </message>
    <message>
        <source>Pinball Wizard</source>
        <translation>Flipperkönig</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Bohrer</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanze</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statik</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Sense</translation>
    </message>
    <message>
        <source>Opening Cut</source>
        <translation>Anschnitt</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Meißel</translation>
    </message>
    <message>
        <source>Crescendo</source>
        <translation>Crescendo</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Wachposten</translation>
    </message>
    <message>
        <source>Salute</source>
        <translation>Salut</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>Leuchtspur</translation>
    </message>
    <message>
        <source>Hair Trigger</source>
        <translation>Nervöser Finger</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Langer Arm</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Peitsche</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>Zielsuche</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Traktorstrahl</translation>
    </message>
    <message>
        <source>Dynamo</source>
        <translation>Dynamo</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Sparschwein</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnetstein</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Zuckerschock</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Fallschirm</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Wundertüte</translation>
    </message>
    <message>
        <source>Picnic Rug</source>
        <translation>Picknickdecke</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Broad Bat</source>
        <translation>Breitschläger</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Fangnetz</translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation>Fliegenfänger</translation>
    </message>
    <message>
        <source>Growth Spurt</source>
        <translation>Wachstumsschub</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periskop</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Neun Leben</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Glaskanone</translation>
    </message>
    <message>
        <source>Overdrive</source>
        <translation>Vollgas</translation>
    </message>
    <message>
        <source>High Stakes</source>
        <translation>Hoher Einsatz</translation>
    </message>
    <message>
        <source>Guillotine</source>
        <translation>Guillotine</translation>
    </message>
    <message>
        <source>Famine</source>
        <translation>Hungersnot</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Ballast</translation>
    </message>
    <message>
        <source>Tantrum</source>
        <translation>Wutanfall</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Cluster Bomb</source>
        <translation>Streufeuer</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Gewitter</translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation>Dauerfeuer</translation>
    </message>
    <message>
        <source>Singularity</source>
        <translation>Singularität</translation>
    </message>
    <message>
        <source>Cornucopia</source>
        <translation>Füllhorn</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Schienenkanone</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>Explosionen</translation>
    </message>
    <message>
        <source>Set off %1 blasts in one run</source>
        <translation>Löse in einem Lauf %1 Explosionen aus</translation>
    </message>
    <message>
        <source>Many balls</source>
        <translation>Viele Bälle</translation>
    </message>
    <message>
        <source>Let %1 balls fall in one run</source>
        <translation>Lass in einem Lauf %1 Bälle fallen</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Break %1 bricks in one run</source>
        <translation>Zerbrich in einem Lauf %1 Steine</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>Fire %1 shots in one run</source>
        <translation>Gib in einem Lauf %1 Schüsse ab</translation>
    </message>
    <message>
        <source>Pull for %1 seconds in one run</source>
        <translation>Ziehe in einem Lauf %1 Sekunden lang</translation>
    </message>
    <message>
        <source>Catch %1 capsules in one run</source>
        <translation>Fange in einem Lauf %1 Kapseln</translation>
    </message>
    <message>
        <source>Return the ball %1 times in one run</source>
        <translation>Schlage den Ball in einem Lauf %1-mal zurück</translation>
    </message>
    <message>
        <source>Gambles</source>
        <translation>Wagnisse</translation>
    </message>
    <message>
        <source>Make %1 named shots in one run</source>
        <translation>Schaffe in einem Lauf %1 Kunstschüsse</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>Co-op with a bot</source>
        <translation>Koop mit Bot</translation>
    </message>
    <message>
        <source>Co-op for two</source>
        <translation>Koop zu zweit</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Perks and a boss</source>
        <translation>Talente und Boss</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Schwierigkeit: %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>%1 more perks</source>
        <translation>%1 weitere Talente</translation>
    </message>
</context>
<context>
    <name>editor::Arranger</name>
    <message>
        <source>Wire switch</source>
        <translation>Schalter verkabeln</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>Objekt verschieben</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>Objekt löschen</translation>
    </message>
    <message>
        <source>Delete path point</source>
        <translation>Pfadpunkt löschen</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>Pfadpunkt hinzufügen</translation>
    </message>
</context>
<context>
    <name>editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Zeichenfläche des Levels</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A drop needs a brick</source>
        <translation>Eine Kapsel braucht einen Stein</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>Eingemauert</translation>
    </message>
    <message>
        <source>Behind steel</source>
        <translation>Hinter Stahl</translation>
    </message>
</context>
<context>
    <name>editor::CurvePanel</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Schwierigkeitskurve</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>Gespielte Levels</translation>
    </message>
    <message>
        <source>%1: difficulty %2, median time %3</source>
        <translation>%1: Schwierigkeit %2, Medianzeit %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Document</name>
    <message>
        <source>Delete level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Edit brick map</source>
        <translation>Steinplan bearbeiten</translation>
    </message>
    <message>
        <source>Edit drop map</source>
        <translation>Kapselplan bearbeiten</translation>
    </message>
    <message>
        <source>Discard typed text</source>
        <translation>Eingetippten Text verwerfen</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
</context>
<context>
    <name>editor::DocumentFile</name>
    <message>
        <source>This is an LBreakout set. Saving makes a JSON copy and leaves the set as it is.</source>
        <translation>Das ist ein LBreakout-Levelset. Speichern legt eine JSON-Kopie an und lässt das Levelset unverändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program. Saving over it loses those changes.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. Save them?</source>
        <translation>„%1“ hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>Level %1, brick map</source>
        <translation>Level %1, Steinplan</translation>
    </message>
    <message>
        <source>Level %1, drop map</source>
        <translation>Level %1, Kapselplan</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Text verwerfen</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>Den Rest speichern</translation>
    </message>
    <message>
        <source>Typed text holds a mistake, so it is not part of the pack:

%1</source>
        <translation>Eingetippter Text enthält einen Fehler und gehört daher nicht zum Paket:

%1</translation>
    </message>
</context>
<context>
    <name>editor::DraftKeeper</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>Unsaved work was found but cannot be restored: %1

It is kept as %2</source>
        <translation>Ungespeicherte Arbeit wurde gefunden, lässt sich aber nicht wiederherstellen: %1

Sie bleibt als %2 erhalten</translation>
    </message>
    <message>
        <source>Brickbat ended with unsaved work on &quot;%1&quot; (%2). Restore it?</source>
        <translation>Brickbat wurde mit ungespeicherter Arbeit an „%1“ beendet (%2). Wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Später fragen</translation>
    </message>
</context>
<context>
    <name>editor::Easel</name>
    <message>
        <source>Make group</source>
        <translation>Gruppe bilden</translation>
    </message>
</context>
<context>
    <name>editor::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>Level erzeugen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>&amp;Noch eins</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Schwierigkeit</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>S&amp;eed</translation>
    </message>
</context>
<context>
    <name>editor::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
</context>
<context>
    <name>editor::LevelListModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>editor::MapField</name>
    <message>
        <source>Brick &amp;map</source>
        <translation>St&amp;einplan</translation>
    </message>
    <message>
        <source>Drop &amp;map</source>
        <translation>Kaps&amp;elplan</translation>
    </message>
    <message>
        <source>Brick map</source>
        <translation>Steinplan</translation>
    </message>
    <message>
        <source>Drop map</source>
        <translation>Kapselplan</translation>
    </message>
    <message>
        <source>Type or paste rows of bricks, such as RRRR|BBBB</source>
        <translation>Steinzeilen tippen oder einfügen, etwa RRRR|BBBB</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s) went with the bricks that were removed.</source>
        <translation>
            <numerusform>%n Kapsel ist mit den entfernten Steinen verschwunden.</numerusform>
            <numerusform>%n Kapseln sind mit den entfernten Steinen verschwunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>This text fits the level now, but is not applied yet.</source>
        <translation>Dieser Text passt jetzt zum Level, ist aber noch nicht angewendet.</translation>
    </message>
</context>
<context>
    <name>editor::NoticeBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>Ne&amp;u laden</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>editor::PalettePanel</name>
    <message>
        <source>&amp;Bricks</source>
        <translation>S&amp;teine</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>&amp;Drops</source>
        <translation>&amp;Kapseln</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Brick palette</source>
        <translation>Steinpalette</translation>
    </message>
    <message>
        <source>Drop palette</source>
        <translation>Kapselpalette</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Sym.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <comment>name (symbol): description</comment>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
</context>
<context>
    <name>editor::PictureDialog</name>
    <message>
        <source>&amp;Keep the picture&apos;s proportions</source>
        <translation>Seiten&amp;verhältnis beibehalten</translation>
    </message>
    <message>
        <source>Leave the &amp;background empty</source>
        <translation>&amp;Hintergrund leer lassen</translation>
    </message>
    <message>
        <source>Level from Picture</source>
        <translation>Level aus Bild</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Zeilen</translation>
    </message>
    <message>
        <source>Make black parts &amp;silver</source>
        <translation>Schwarze Teile &amp;silbern machen</translation>
    </message>
</context>
<context>
    <name>editor::PlaytestPanel</name>
    <message>
        <source>Histogram of times</source>
        <translation>Histogramm der Zeiten</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The bots are models of players, not measured people.</source>
        <translation>Die Bots sind Modelle von Spielern, keine Messungen an Menschen.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Large, bright spots go last. Red rings never go.</source>
        <translation>Große, helle Flecken fallen zuletzt. Rote Ringe fallen nie.</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Watch a typical game</source>
        <translation>Ein typisches Spiel ansehen</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Schlechtestes</translation>
    </message>
    <message>
        <source>Watch the worst game</source>
        <translation>Das schlechteste Spiel ansehen</translation>
    </message>
    <message>
        <source>Difficulty %L1 of 10</source>
        <translation>Schwierigkeit %L1 von 10</translation>
    </message>
    <message>
        <source>%1% cleared, in %2</source>
        <translation>%1&#xa0;% geschafft, in %2</translation>
    </message>
    <message>
        <source>Balls lost %L1, assists %L2</source>
        <translation>Ballverluste %L1, Hilfen %L2</translation>
    </message>
    <message numerus="yes">
        <source>From %n game(s): the median time, and the balls and assists of one game.</source>
        <translation>
            <numerusform>Aus %n Spiel: die Medianzeit sowie Bälle und Hilfen pro Spiel.</numerusform>
            <numerusform>Aus %n Spielen: die Medianzeit sowie Bälle und Hilfen pro Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3 cleared, %4 not</source>
        <translation>%1 bis %2: %3 geschafft, %4 nicht</translation>
    </message>
</context>
<context>
    <name>editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>A ball can reach every brick.</source>
        <translation>Der Ball kann jeden Stein erreichen.</translation>
    </message>
</context>
<context>
    <name>editor::Selection</name>
    <message>
        <source>Move selection</source>
        <translation>Auswahl bewegen</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>editor::StatusLine</name>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to break</source>
        <translation>
            <numerusform>%n zu zerschlagen</numerusform>
            <numerusform>%n zu zerschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n Kapsel</numerusform>
            <numerusform>%n Kapseln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Level commands</source>
        <translation>Levelbefehle</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
</TS>
