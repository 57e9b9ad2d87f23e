<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>Start s&amp;creen</source>
        <translation>É&amp;cran d’accueil</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>Scores and saved &amp;games…</source>
        <translation>&amp;Scores et sauvegardes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>C&amp;lassic</source>
        <translation>C&amp;lassique</translation>
    </message>
    <message>
        <source>&amp;Duel…</source>
        <translation>&amp;Duel…</translation>
    </message>
    <message>
        <source>Dail&amp;y game</source>
        <translation>&amp;Partie du jour</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>&amp;Niveaux…</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>Éd&amp;iteur…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>P&amp;aramètres…</translation>
    </message>
    <message>
        <source>&amp;Keys, bricks and power-ups</source>
        <translation>&amp;Touches, briques et bonus</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>E&amp;xpédition…</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Il manque un nom de fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>L’argument «&#xa0;%1&#xa0;» est de trop.</translation>
    </message>
    <message>
        <source>Add --help to see how to call it.</source>
        <translation>Ajoute --help pour voir l’utilisation.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 attend un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>--seed takes a whole number, 0 or more.</source>
        <translation>--seed attend un entier positif ou nul.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 attend l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>impossible d’écrire la sortie (%1)</translation>
    </message>
</context>
<context>
    <name>BuildPage</name>
    <message>
        <source>Each trigger counts %1 times.</source>
        <translation>Chaque déclencheur compte %1 fois.</translation>
    </message>
</context>
<context>
    <name>ChoicePage</name>
    <message>
        <source>Risky: a faster ball, a narrower paddle</source>
        <translation>Risqué : balle rapide, raquette étroite</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calme</translation>
    </message>
    <message>
        <source>The next perk counts twice</source>
        <translation>Le prochain atout compte double</translation>
    </message>
    <message>
        <source>One perk</source>
        <translation>Un atout</translation>
    </message>
    <message>
        <source>You have it: it will act more often</source>
        <translation>Tu l’as déjà : il agira plus souvent</translation>
    </message>
    <message>
        <source>Fuses: you also get %1</source>
        <translation>Fusion : tu obtiens aussi %1</translation>
    </message>
    <message>
        <source>Level %1 of %2: which way?</source>
        <translation>Niveau %1 sur %2 : quel chemin ?</translation>
    </message>
    <message>
        <source>Pick a perk: it counts twice</source>
        <translation>Choisis un atout : il compte double</translation>
    </message>
    <message>
        <source>Pick a perk</source>
        <translation>Choisis un atout</translation>
    </message>
    <message>
        <source>Today&apos;s twist is %1. %2</source>
        <translation>La surprise du jour : %1. %2</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Sauver et quitter</translation>
    </message>
    <message>
        <source>Reroll (%1)</source>
        <translation>Relancer (%1)</translation>
    </message>
    <message>
        <source>Number %1 of its family. With %2, all act twice as often</source>
        <translation>Numéro %1 de sa famille. À %2, tous agissent deux fois plus</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>Sept niveaux et un boss, avec une seule réserve de balles. Ne perdre aucune balle et battre le par donnent chacun une relance.</translation>
    </message>
</context>
<context>
    <name>EditorDialog</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted or moved. Save to keep it.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé ou déplacé. Enregistre pour le conserver.</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] – Éditeur de niveaux</translation>
    </message>
    <message numerus="yes">
        <source>The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.</source>
        <translation>
            <numerusform>La grille ne peut pas dépasser %1 colonnes : %n brique serait coupée.</numerusform>
            <numerusform>La grille ne peut pas dépasser %1 colonnes : %n briques seraient coupées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Level from picture</source>
        <translation>Niveau d’après une image</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objets</translation>
    </message>
</context>
<context>
    <name>EndingPage</name>
    <message>
        <source>The Brickbat folds its wings, and the sky over eight worlds is clear. Somewhere below, a first firework goes up. Thank you for playing.</source>
        <translation>Le Brickbat replie ses ailes, et le ciel de huit mondes est dégagé. En bas, une première fusée s’élève. Merci d’avoir joué.</translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>Marathon des boss</translation>
    </message>
</context>
<context>
    <name>GameHost</name>
    <message>
        <source>Your longer game is kept under Scores, in Saved games.</source>
        <translation>Ta partie plus longue reste dans Scores, sous Sauvegardes.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Brique</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Capsule</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Malus</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The paddle follows the pointer. The left button serves and shoots, and the right one pulls.</source>
        <translation>La raquette suit le pointeur. Le bouton gauche sert et tire, le droit attire.</translation>
    </message>
    <message>
        <source>Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns practice on, and the shoulder buttons wind.</source>
        <translation>Le stick ou la croix déplace, A sert, une gâchette attire, Y recommence, Start met en pause, Back active l’entraînement, et les boutons de tranche font défiler.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>Bends every ball toward the paddle. Tap it to curve a shot, or hold it to call a ball back. Hits refill it.</source>
        <translation>Courbe chaque balle vers la raquette. Un appui bref courbe un tir, un appui long rappelle la balle. Les coups la rechargent.</translation>
    </message>
    <message>
        <source>Rises when your return hits something directly, off one wall or on a curve. It falls with time, and when a ball comes back without a hit.</source>
        <translation>Monte quand ton renvoi touche directement, après un mur ou en courbe. Il baisse avec le temps, et quand une balle revient sans rien toucher.</translation>
    </message>
    <message>
        <source>The last bricks glow. Each return then charges a strike of lightning, which lands with the ball&apos;s next hit.</source>
        <translation>Les dernières briques brillent. Chaque renvoi charge alors un éclair, qui frappe au prochain coup de la balle.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message>
        <source>Each level has three: for clearing it, for losing no ball, and for beating its par time.</source>
        <translation>Chaque niveau en a trois : pour le finir, pour ne perdre aucune balle et pour battre son par.</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Capsules</translation>
    </message>
    <message>
        <source>Free software under the MIT licence</source>
        <translation>Logiciel libre sous licence MIT</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1&#xa0;: première touche</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1&#xa0;: deuxième touche</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Touche…</translation>
    </message>
</context>
<context>
    <name>LetterPad</name>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Search packs, levels and authors</source>
        <translation>Chercher packs, niveaux et auteurs</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>Order of packs</source>
        <translation>Ordre des packs</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>Les plus courts</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>Les plus faciles</translation>
    </message>
    <message>
        <source>By progress</source>
        <translation>Par progression</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>No level here is still to be cleared.</source>
        <translation>Il ne reste ici aucun niveau à finir.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open levels or a replay</source>
        <translation>Ouvrir des niveaux ou un replay</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Terrain de jeu</translation>
    </message>
    <message>
        <source>%1

Quit anyway, and lose what could not be saved?</source>
        <translation>%1

Quitter quand même et perdre ce qui n’a pas pu être enregistré&#xa0;?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>D’une traite</translation>
    </message>
    <message>
        <source>All the levels in a row, on one stock of balls, for the score table.</source>
        <translation>Tous les niveaux à la suite, avec une seule réserve de balles, pour le tableau des scores.</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gemme</numerusform>
            <numerusform>%n gemmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>Marathon des boss</translation>
    </message>
    <message>
        <source>All eight bosses, on one stock of balls.</source>
        <translation>Les huit boss, avec une seule réserve de balles.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
</context>
<context>
    <name>PackListModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 terminés</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>record %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n médaille</numerusform>
            <numerusform>%n médailles</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %L1/10</source>
        <translation>difficulté %L1/10</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Scores and saved games</source>
        <translation>Scores et sauvegardes</translation>
    </message>
    <message>
        <source>Export replay…</source>
        <translation>Exporter le replay…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>%1 · speed %2%</source>
        <translation>%1 · vitesse %2&#xa0;%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>Exporter le replay</translation>
    </message>
    <message>
        <source>Brickbat replays (*.brickbat)</source>
        <translation>Replays Brickbat (*.brickbat)</translation>
    </message>
    <message>
        <source>Delete this saved game for good?</source>
        <translation>Supprimer définitivement cette sauvegarde&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>%1 · scoring %2</source>
        <translation>%1 · barème %2</translation>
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
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Revoir</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Comes to whoever holds %1 and %2.</source>
        <translation>Revient à qui possède %1 et %2.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Palier</translation>
    </message>
    <message>
        <source>Win a run to open harder tiers</source>
        <translation>Gagne une expédition pour ouvrir des paliers plus durs</translation>
    </message>
    <message>
        <source>The first tier</source>
        <translation>Le palier de départ</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Perks open: %1 of %2</source>
        <translation>Atouts ouverts : %1 sur %2</translation>
    </message>
    <message>
        <source>Locked. %1; your best is %2.</source>
        <translation>Verrouillé. %1 ; ton record est %2.</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>Sept niveaux et un boss, avec une seule réserve de balles. Ne perdre aucune balle et battre le par donnent chacun une relance.</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Choose your opponent.</source>
        <translation>Choisis ton adversaire.</translation>
    </message>
    <message>
        <source>Brick wall: on</source>
        <translation>Mur de briques&#xa0;: oui</translation>
    </message>
    <message>
        <source>Brick wall: off</source>
        <translation>Mur de briques&#xa0;: non</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Sauver et quitter</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Place %1. Your name:</source>
        <translation>Rang %1. Ton nom&#xa0;:</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Start from level %1</source>
        <translation>Partir du niveau %1</translation>
    </message>
    <message>
        <source>Stop this game?</source>
        <translation>Arrêter cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>A game that is given up cannot be continued, but its score counts.</source>
        <translation>Une partie abandonnée ne peut pas être reprise, mais son score compte.</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Échap pour revenir</translation>
    </message>
    <message>
        <source>Enter starts anew</source>
        <translation>Entrée pour rejouer</translation>
    </message>
    <message>
        <source>Type your name, then press Enter</source>
        <translation>Tape ton nom, puis appuie sur Entrée</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>Plus de balles</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>The result is in the clipboard.</source>
        <translation>Le résultat est dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>1976 arcade</source>
        <translation>Arcade 1976</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Difficulty of new games</source>
        <translation>Difficulté des nouvelles parties</translation>
    </message>
    <message>
        <source>Players taking turns</source>
        <translation>Joueurs à tour de rôle</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Show hints in the next game</source>
        <translation>Afficher les astuces à la prochaine partie</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>No flashing</source>
        <translation>Pas de flashs</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Vitesse du jeu</translation>
    </message>
    <message>
        <source>Each speed has its own score tables. A game counts at the slowest speed that it used.</source>
        <translation>Chaque vitesse a ses classements. Une partie compte pour la vitesse la plus lente utilisée.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>Vitesse au clavier</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Sensibilité de la souris</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Rétablir les touches par défaut</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>A mark for each colour of brick</source>
        <translation>Un signe pour chaque couleur de brique</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one. Delete leaves none.</source>
        <translation>Choisis une touche, puis appuie sur la nouvelle. Suppr l’efface.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accessibilité</translation>
    </message>
    <message>
        <source>Co-op partner</source>
        <translation>Partenaire de coop</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un robot</translation>
    </message>
</context>
<context>
    <name>StatusLabels</name>
    <message>
        <source>Score %1 : %2</source>
        <translation>Score %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Level %1/%2</source>
        <translation>Niveau %1/%2</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Score %L1</translation>
    </message>
    <message>
        <source>High score %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n spare ball(s)</source>
        <translation>
            <numerusform>%n balle en réserve</numerusform>
            <numerusform>%n balles en réserve</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused: %1 resumes</source>
        <translation>Pause&#xa0;: %1 pour reprendre</translation>
    </message>
    <message>
        <source>Replay: Esc leaves</source>
        <translation>Replay&#xa0;: Échap quitte</translation>
    </message>
    <message>
        <source>Autopilot: Esc leaves</source>
        <translation>Pilote auto&#xa0;: Échap quitte</translation>
    </message>
    <message>
        <source>%1 or a click goes on</source>
        <translation>Suite&#xa0;: %1 ou clic</translation>
    </message>
    <message>
        <source>%1 or a click serves</source>
        <translation>Servir&#xa0;: %1 ou clic</translation>
    </message>
    <message>
        <source>Hold %1 to shoot</source>
        <translation>Tirer&#xa0;: maintiens %1</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>Test&#xa0;: Échap pour revenir</translation>
    </message>
    <message>
        <source>Practice: %1 rewinds</source>
        <translation>Entraînement&#xa0;: %1 recule</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1&#xa0;: pause</translation>
    </message>
    <message>
        <source>Practised: no score table</source>
        <translation>Entraînement&#xa0;: non classé</translation>
    </message>
    <message>
        <source>Practice: using the floor or %1 forfeits the score</source>
        <translation>Entraînement : le sol ou %1 annule le score</translation>
    </message>
    <message>
        <source>End of the replay: Enter shows it again, Esc leaves</source>
        <translation>Fin du replay : Entrée le relance, Échap quitte</translation>
    </message>
    <message>
        <source>The arrows choose, and Enter starts</source>
        <translation>Les flèches choisissent, Entrée lance</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1&#xa0;: %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n brique</numerusform>
            <numerusform>%n briques</numerusform>
        </translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>warning: level %1 (%2): %3</source>
        <translation>avertissement&#xa0;: niveau %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>Reads level files, and reports mistakes and bricks that no ball can reach.</source>
        <translation>Lit des fichiers de niveaux et signale les erreurs et les briques hors d’atteinte.</translation>
    </message>
    <message>
        <source>A JSON pack, a brick map or an LBreakout set.</source>
        <translation>Un pack JSON, un plan de briques ou une série LBreakout.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Affiche le rapport en JSON.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Échoue aussi en cas d’avertissement.</translation>
    </message>
    <message>
        <source>Writes any level file as a JSON pack.</source>
        <translation>Convertit tout fichier de niveaux en pack JSON.</translation>
    </message>
    <message>
        <source>The file to read, and the file to write.</source>
        <translation>Le fichier à lire et le fichier à écrire.</translation>
    </message>
    <message>
        <source>Draws a level as a PNG picture.</source>
        <translation>Dessine un niveau en image PNG.</translation>
    </message>
    <message>
        <source>The level, counted from 1.</source>
        <translation>Le niveau, compté à partir de 1.</translation>
    </message>
    <message>
        <source>Shows a replay, or verifies it.</source>
        <translation>Montre un replay ou le vérifie.</translation>
    </message>
    <message>
        <source>The replay.</source>
        <translation>Le replay.</translation>
    </message>
    <message>
        <source>Play the inputs again, without a window, and confirm the score.</source>
        <translation>Rejoue les commandes, sans fenêtre, et confirme le score.</translation>
    </message>
    <message>
        <source>%1: verified: score %2 after %3</source>
        <translation>%1&#xa0;: vérifié&#xa0;: score de %2 après %3</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>parties&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Hors délai</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>Balles perdues</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Temps médian</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Lets a bot play each level, and reports how it went.</source>
        <translation>Fait jouer chaque niveau par un bot et en rend compte.</translation>
    </message>
    <message>
        <source>Games for each level (20).</source>
        <translation>Parties par niveau (20).</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>La même graine donne les mêmes parties.</translation>
    </message>
    <message>
        <source>Threads to use (all cores).</source>
        <translation>Nombre de threads (tous les cœurs).</translation>
    </message>
    <message>
        <source>Write the first game as a replay.</source>
        <translation>Enregistre la première partie en replay.</translation>
    </message>
    <message>
        <source>That is more than %L1 games; ask for fewer at a time.</source>
        <translation>Cela fait plus de %L1 parties&#xa0;; demandes-en moins à la fois.</translation>
    </message>
    <message>
        <source>Move the mouse, or hold %1 and %2.
Click or press %3 to serve.</source>
        <translation>Bouge la souris, ou maintiens %1 et %2.
Clique ou appuie sur %3 pour servir.</translation>
    </message>
    <message>
        <source>Left paddle: the mouse, or %1.
Right paddle: %2.</source>
        <translation>Raquette gauche&#xa0;: la souris ou %1.
Raquette droite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You are on the left: use the mouse, %1, or %2.</source>
        <translation>Tu es à gauche&#xa0;: souris, %1 ou %2.</translation>
    </message>
    <message>
        <source>First to %1, two clear</source>
        <translation>En %1 points, avec deux d’écart</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Mur %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Niveau %1 sur %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>No ball lost</source>
        <translation>Aucune balle perdue</translation>
    </message>
    <message>
        <source>Balls lost: %1</source>
        <translation>Balles perdues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Réussi&#xa0;!</translation>
    </message>
    <message>
        <source>The nearer to a tip the ball lands, the flatter it leaves.</source>
        <translation>Plus la balle touche près du bord, plus elle repart à plat.</translation>
    </message>
    <message>
        <source>Round capsules help. Spiked ones harm.</source>
        <translation>Les capsules rondes aident. Celles à pointes nuisent.</translation>
    </message>
    <message>
        <source>%1 pauses. Hold %2 to fast-forward.</source>
        <translation>%1 met en pause. Maintiens %2 pour accélérer.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Duel: left paddle up</source>
        <translation>Duel&#xa0;: raquette gauche en haut</translation>
    </message>
    <message>
        <source>Duel: left paddle down</source>
        <translation>Duel&#xa0;: raquette gauche en bas</translation>
    </message>
    <message>
        <source>Duel: right paddle up</source>
        <translation>Duel&#xa0;: raquette droite en haut</translation>
    </message>
    <message>
        <source>Duel: right paddle down</source>
        <translation>Duel&#xa0;: raquette droite en bas</translation>
    </message>
    <message>
        <source>Serve or shoot</source>
        <translation>Servir ou tirer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Practice on or off</source>
        <translation>Entraînement oui/non</translation>
    </message>
    <message>
        <source>Fast-forward (hold)</source>
        <translation>Accélérer (maintenir)</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(aucune touche)</translation>
    </message>
    <message>
        <source>Breakout with a level editor.

These verbs have a --help of their own:
%1</source>
        <translation>Un casse-briques avec éditeur de niveaux.

Ces commandes ont leur propre --help&#xa0;:
%1</translation>
    </message>
    <message>
        <source>Play a brick map such as &quot;RRRR|BBBB&quot;.</source>
        <translation>Joue un plan de briques tel que &quot;RRRR|BBBB&quot;.</translation>
    </message>
    <message>
        <source>Let the autopilot play.</source>
        <translation>Laisse jouer le pilote automatique.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Ouvre l’éditeur.</translation>
    </message>
    <message>
        <source>Give a file or --map, not both.</source>
        <translation>Indique un fichier ou --map, pas les deux.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Partie du jour %1</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Joyaux</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Orbites</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pyramides</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arche</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Ailes</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>Lanternes</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Ruche</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>de braise</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>de l’océan</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>du couchant</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>des prés</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>en sucre</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>arc-en-ciel</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>de l’aurore</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>du roi</translation>
    </message>
    <message>
        <source>Citrus</source>
        <translation>d’agrumes</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>de corail</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A generated level&apos;s name: its colours, then its shape, as in &quot;Ocean Waves&quot;.</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 x %1 cells</source>
        <translation>le plan dépasse la limite de %1 x %1 cases</translation>
    </message>
    <message>
        <source>the map is empty; it needs rows of bricks such as RRRR|BBBB</source>
        <translation>le plan est vide&#xa0;; il faut des lignes de briques comme RRRR|BBBB</translation>
    </message>
    <message>
        <source>%1 is not a brick symbol</source>
        <translation>%1 n’est pas un symbole de brique</translation>
    </message>
    <message>
        <source>a shifted row holds at most %1 bricks</source>
        <translation>une ligne décalée contient au plus %1 briques</translation>
    </message>
    <message>
        <source>%1 is not a drop symbol</source>
        <translation>%1 n’est pas un symbole de capsule</translation>
    </message>
    <message>
        <source>this drop lies outside the brick map</source>
        <translation>cette capsule est hors du plan de briques</translation>
    </message>
    <message>
        <source>Breaks at the first hit.</source>
        <translation>Casse au premier coup.</translation>
    </message>
    <message>
        <source>Regains a hit every 4 seconds, up to three.</source>
        <translation>Regagne un coup toutes les 4 secondes, jusqu’à trois.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>No brick.</source>
        <translation>Pas de brique.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Hard, one hit</source>
        <translation>Dure 1</translation>
    </message>
    <message>
        <source>A hard brick that is down to its last hit.</source>
        <translation>Une brique dure à qui il ne reste qu’un coup.</translation>
    </message>
    <message>
        <source>Hard, two hits</source>
        <translation>Dure 2</translation>
    </message>
    <message>
        <source>Cracks, and turns white with one hit left.</source>
        <translation>Se fissure, et blanchit quand il reste un coup.</translation>
    </message>
    <message>
        <source>Hard, three hits</source>
        <translation>Dure 3</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Solid but unseen until hit; then it takes three more.</source>
        <translation>Solide mais invisible jusqu’au premier coup&#xa0;; il en faut ensuite trois autres.</translation>
    </message>
    <message>
        <source>Healing, one hit</source>
        <translation>Vivace 1</translation>
    </message>
    <message>
        <source>Healing, two hits</source>
        <translation>Vivace 2</translation>
    </message>
    <message>
        <source>Healing, three hits</source>
        <translation>Vivace 3</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosive</translation>
    </message>
    <message>
        <source>Destroys its neighbours, and sets off other explosives.</source>
        <translation>Détruit ses voisines et déclenche les autres explosives.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Proliférante</translation>
    </message>
    <message>
        <source>When it breaks, new bricks fill the empty cells around it.</source>
        <translation>Quand elle casse, de nouvelles briques remplissent les cases vides autour.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acier</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it.</source>
        <translation>Seule une balle d’énergie la casse.</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Chaotique</translation>
    </message>
    <message>
        <source>Steel that sends the ball off in a random direction.</source>
        <translation>De l’acier qui renvoie la balle au hasard.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Nothing breaks it.</source>
        <translation>Rien ne le casse.</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>Augmente le score.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Pas de capsule</translation>
    </message>
    <message>
        <source>Nothing falls.</source>
        <translation>Rien ne tombe.</translation>
    </message>
    <message>
        <source>200 points</source>
        <translation>200 points</translation>
    </message>
    <message>
        <source>500 points</source>
        <translation>500 points</translation>
    </message>
    <message>
        <source>1,000 points</source>
        <translation>1 000 points</translation>
    </message>
    <message>
        <source>2,000 points</source>
        <translation>2 000 points</translation>
    </message>
    <message>
        <source>5,000 points</source>
        <translation>5 000 points</translation>
    </message>
    <message>
        <source>10,000 points</source>
        <translation>10 000 points</translation>
    </message>
    <message>
        <source>Gold rain</source>
        <translation>Pluie d’or</translation>
    </message>
    <message>
        <source>Every brick without a drop lets 1,000 points fall.</source>
        <translation>Chaque brique sans capsule lâche 1 000 points.</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>Raquette large</translation>
    </message>
    <message>
        <source>The paddle grows.</source>
        <translation>La raquette grandit.</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>Raquette étroite</translation>
    </message>
    <message>
        <source>The paddle shrinks.</source>
        <translation>La raquette rétrécit.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vie bonus</translation>
    </message>
    <message>
        <source>One more spare ball.</source>
        <translation>Une balle de plus en réserve.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Balle bonus</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Une autre balle part de la raquette.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Every ball splits in two.</source>
        <translation>Chaque balle se divise en deux.</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Raquette collante</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you serve.</source>
        <translation>Les balles collent à la raquette jusqu’à ton service.</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Balle d’énergie</translation>
    </message>
    <message>
        <source>Flies through every brick but walls.</source>
        <translation>Traverse toutes les briques sauf les murs.</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>Balle explosive</translation>
    </message>
    <message>
        <source>Each brick that it hits explodes.</source>
        <translation>Chaque brique touchée explose.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Balle faible</translation>
    </message>
    <message>
        <source>Four hits in ten do no damage.</source>
        <translation>Quatre coups sur dix sont sans effet.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Plancher</translation>
    </message>
    <message>
        <source>A floor keeps the balls in.</source>
        <translation>Un plancher retient les balles.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Hold the serve key or button to shoot.</source>
        <translation>Maintiens la touche ou le bouton de service pour tirer.</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Balle lente</translation>
    </message>
    <message>
        <source>Balls fly at their starting speed.</source>
        <translation>Les balles vont à leur vitesse de départ.</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Balle rapide</translation>
    </message>
    <message>
        <source>Balls fly at top speed.</source>
        <translation>Les balles vont à la vitesse maximale.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
    <message>
        <source>Good capsules drift toward the paddle.</source>
        <translation>La raquette attire les bonnes capsules.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Aimant maudit</translation>
    </message>
    <message>
        <source>Bad capsules drift toward the paddle.</source>
        <translation>La raquette attire les mauvaises capsules.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Gel</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>La raquette ne peut plus bouger.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Obscurité</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>On ne voit plus les briques.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls rebound in random directions.</source>
        <translation>Les balles rebondissent au hasard.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>Raquette fantôme</translation>
    </message>
    <message>
        <source>The paddle vanishes while it stands still.</source>
        <translation>La raquette disparaît quand elle est immobile.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Collects each falling good capsule twice, and discards the rest.</source>
        <translation>Ramasse deux fois chaque bonne capsule qui tombe et écarte les autres.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Prolongation</translation>
    </message>
    <message>
        <source>Every running effect, good or bad, lasts 7 seconds longer.</source>
        <translation>Chaque effet en cours, bon ou mauvais, dure 7 secondes de plus.</translation>
    </message>
    <message>
        <source>Dispel</source>
        <translation>Dissipation</translation>
    </message>
    <message>
        <source>Ends every running effect.</source>
        <translation>Met fin à tous les effets en cours.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>One of the others, at random.</source>
        <translation>L’une des autres, au hasard.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révélation</translation>
    </message>
    <message>
        <source>Shows the invisible bricks.</source>
        <translation>Montre les briques invisibles.</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>Fragilisation</translation>
    </message>
    <message>
        <source>Bricks that take several hits are left with one.</source>
        <translation>Les briques à plusieurs coups n’en demandent plus qu’un.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Propagation</translation>
    </message>
    <message>
        <source>Bricks beside an explosive become explosive.</source>
        <translation>Les voisines d’une explosive deviennent explosives.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Ends the level as if it were cleared.</source>
        <translation>Termine le niveau comme s’il était réussi.</translation>
    </message>
    <message>
        <source>Aim line</source>
        <translation>Ligne de visée</translation>
    </message>
    <message>
        <source>Shows where the ball will go.</source>
        <translation>Montre où ira la balle.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Foudre</translation>
    </message>
    <message>
        <source>Destroys all walled-in bricks, or else a few others.</source>
        <translation>Détruit toutes les briques emmurées, ou à défaut quelques autres.</translation>
    </message>
    <message>
        <source>the file ends in the middle of the level</source>
        <translation>le fichier s’arrête au milieu du niveau</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was expected</source>
        <translation>&quot;%1&quot; était attendu</translation>
    </message>
    <message>
        <source>row %1 is shorter than %2 characters</source>
        <translation>la ligne %1 fait moins de %2 caractères</translation>
    </message>
    <message>
        <source>level %1, line %2: %3</source>
        <translation>niveau %1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1; it and the rest of the set are left out</source>
        <translation>%1&#xa0;; il est ignoré, ainsi que le reste de la série</translation>
    </message>
    <message>
        <source>the pack is past the limit of %L1 levels</source>
        <translation>le pack dépasse la limite de %L1 niveaux</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of %1 MiB; split it</source>
        <translation>le pack dépasserait la limite de %1 Mio&#xa0;; scinde-le</translation>
    </message>
    <message>
        <source>a comma before a closing bracket</source>
        <translation>une virgule avant un crochet ou une accolade fermante</translation>
    </message>
    <message>
        <source>a text is past the limit of %1 MiB</source>
        <translation>un texte dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; doit être un texte entre guillemets</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number such as 1, without quotes</source>
        <translation>&quot;format&quot; doit être un entier tel que 1, sans guillemets</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Brickbat; this one reads format %2</source>
        <translation>le fichier est au format %1, d’un Brickbat plus récent&#xa0;; celui-ci lit le format %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>&quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>&quot;stagger&quot; must be true or false, without quotes</source>
        <translation>&quot;stagger&quot; doit valoir true ou false, sans guillemets</translation>
    </message>
    <message>
        <source>&quot;bricks&quot; is missing</source>
        <translation>il manque &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>a level must be an object such as {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</source>
        <translation>un niveau doit être un objet tel que {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the file needs &quot;levels&quot;, an array of at least one level, or &quot;bricks&quot;</source>
        <translation>le fichier doit contenir &quot;levels&quot;, un tableau d’au moins un niveau, ou &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is won at once</source>
        <translation>Il n’y a rien à casser&#xa0;: le niveau est gagné d’emblée</translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) behind steel, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n brique derrière de l’acier, ligne %1, colonne %2</numerusform>
            <numerusform>%n briques derrière de l’acier, à partir de la ligne %1, colonne %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) walled in, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n brique emmurée, ligne %1, colonne %2</numerusform>
            <numerusform>%n briques emmurées, à partir de la ligne %1, colonne %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown; it is kept but has no effect</source>
        <translation>La clé &quot;%1&quot; est inconnue&#xa0;; elle est conservée mais sans effet</translation>
    </message>
    <message>
        <source>Further unknown keys: %L1</source>
        <translation>Autres clés inconnues&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Enfant</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Pack sans titre</translation>
    </message>
    <message>
        <source>this is not a Brickbat replay or saved game</source>
        <translation>ce n’est ni un replay ni une sauvegarde de Brickbat</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat</source>
        <translation>le fichier vient d’un Brickbat plus récent</translation>
    </message>
    <message>
        <source>the game parts from the record between %1 and %2, where the score is %3 and the record says %4</source>
        <translation>la partie s’écarte de l’enregistrement entre %1 et %2, où le score est de %3 alors que l’enregistrement indique %4</translation>
    </message>
    <message>
        <source>the file is damaged: it is cut short or holds an impossible value</source>
        <translation>le fichier est endommagé&#xa0;: il est tronqué ou contient une valeur impossible</translation>
    </message>
    <message>
        <source>the file is damaged, and cannot be set aside</source>
        <translation>le fichier est endommagé et ne peut pas être mis de côté</translation>
    </message>
    <message>
        <source>the file is damaged, and was set aside as %1</source>
        <translation>le fichier est endommagé et a été mis de côté sous le nom %1</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat, and is left as it is</source>
        <translation>le fichier vient d’un Brickbat plus récent et reste tel quel</translation>
    </message>
    <message>
        <source>another Brickbat keeps it locked</source>
        <translation>un autre Brickbat le verrouille</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>lecture impossible (%1)</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>écriture impossible (%1)</translation>
    </message>
    <message>
        <source>Replace in Level</source>
        <translation>Remplacer dans le niveau</translation>
    </message>
    <message>
        <source>Replace in Selection</source>
        <translation>Remplacer dans la sélection</translation>
    </message>
    <message>
        <source>Kind to replace</source>
        <translation>Type à remplacer</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Par</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>Remplacer %1 par %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>it is from another version of Brickbat</source>
        <translation>il vient d’une autre version de Brickbat</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>Ouvrir un pack</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Brickbat packs (*.json)</source>
        <translation>Packs Brickbat (*.json)</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Enregistrer le pack</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>Ouvrir une image</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>Exporter le niveau</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Shift</source>
        <translation>&amp;Décaler</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>À &amp;gauche</translation>
    </message>
    <message>
        <source>Shift left</source>
        <translation>Décaler à gauche</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>À &amp;droite</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Décaler à droite</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>En &amp;haut</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>Décaler vers le haut</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>En &amp;bas</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Décaler vers le bas</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Coller comme &amp;nouveau niveau</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Tout désé&amp;lectionner</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Retourner &amp;horizontalement</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Retourner &amp;verticalement</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>R&amp;emplacer…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Fichiers récents</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>&amp;Nouveau pack</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Level from &amp;Picture…</source>
        <translation>Niveau d’après une &amp;image…</translation>
    </message>
    <message>
        <source>&amp;Export Level as PNG…</source>
        <translation>Exporter le niveau en &amp;PNG…</translation>
    </message>
    <message>
        <source>&amp;Close Editor</source>
        <translation>Fe&amp;rmer l’éditeur</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>Dupliquer le niveau</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Ajouter un niveau</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>&amp;Dupliquer le niveau</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Supprimer le niveau</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>&amp;Renommer le niveau</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>Générer un niveau</translation>
    </message>
    <message>
        <source>&amp;Generate Level…</source>
        <translation>&amp;Générer un niveau…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Placer plus tôt</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Placer plus &amp;tard</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>N&amp;iveau précédent</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>&amp;Niveau suivant</translation>
    </message>
    <message>
        <source>&amp;Test Level</source>
        <translation>&amp;Tester le niveau</translation>
    </message>
    <message>
        <source>&amp;Play Pack from Here</source>
        <translation>&amp;Jouer le pack à partir d’ici</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Plays this level as it is now. Esc comes back.</source>
        <translation>Joue ce niveau tel quel. Échap pour revenir.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Filled Shapes</source>
        <translation>&amp;Formes pleines</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are solid, or else outlines.</source>
        <translation>Les rectangles et les ellipses sont pleins, sinon en contour.</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>Symétrie &amp;gauche/droite</translation>
    </message>
    <message>
        <source>Mirror Top and &amp;Bottom</source>
        <translation>&amp;Symétrie haut/bas</translation>
    </message>
    <message>
        <source>&amp;Drops Layer</source>
        <translation>Ca&amp;lque des capsules</translation>
    </message>
    <message>
        <source>Go to &amp;Canvas</source>
        <translation>Aller au &amp;canevas</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>Ajuster à la &amp;fenêtre</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>Le presse-papiers ne contient pas de niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste as new level</source>
        <translation>Coller comme nouveau niveau</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases; Shift+click draws a line.</source>
        <translation>Fais glisser pour peindre. Le bouton droit efface&#xa0;; Maj+clic trace une ligne.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Fais glisser pour effacer.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Fais glisser d’un bout à l’autre.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Fais glisser d’un coin à l’autre.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind.</source>
        <translation>Clique pour remplir une zone d’un même type.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click a cell to paint with its kind. The middle button does so with any tool.</source>
        <translation>Clique sur une case pour peindre avec son type. Le bouton du milieu le fait avec tout outil.</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Fais glisser pour sélectionner. Fais glisser la sélection pour la déplacer.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Type the palette&apos;s symbols at the cursor. Esc returns to the brush.</source>
        <translation>Tape les symboles de la palette au curseur. Échap revient au pinceau.</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>Effacer des briques</translation>
    </message>
    <message>
        <source>Erase drops</source>
        <translation>Effacer des capsules</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>tool: brick</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Resize grid</source>
        <translation>Redimensionner la grille</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Stagger rows</source>
        <translation>Décaler les lignes</translation>
    </message>
    <message>
        <source>Every other row lies half a brick to the right.</source>
        <translation>Une ligne sur deux est décalée d’une demi-brique à droite.</translation>
    </message>
    <message>
        <source>Random drops</source>
        <translation>Capsules au hasard</translation>
    </message>
    <message>
        <source>The game scatters the drops, in place of any that you painted.</source>
        <translation>Le jeu répartit les capsules, à la place de celles que tu as peintes.</translation>
    </message>
    <message>
        <source>Level author</source>
        <translation>Auteur du niveau</translation>
    </message>
    <message>
        <source>As the pack</source>
        <translation>Celui du pack</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Levels in a row that share a world also share a backdrop.</source>
        <translation>Les niveaux consécutifs d’un même monde partagent un décor.</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Nom du niveau</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>No&amp;m</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Nom du pack</translation>
    </message>
    <message>
        <source>Pack author</source>
        <translation>Auteur du pack</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>Test&#xa0;: Échap pour revenir</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>L’ordinateur gagne</translation>
    </message>
    <message>
        <source>Left wins!</source>
        <translation>Victoire à gauche&#xa0;!</translation>
    </message>
    <message>
        <source>Right wins!</source>
        <translation>Victoire à droite&#xa0;!</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>Campagne terminée&#xa0;!</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Pack terminé&#xa0;!</translation>
    </message>
    <message>
        <source>The last wall has fallen. Thank you for playing.</source>
        <translation>Le dernier mur est tombé. Merci d’avoir joué.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s) broken in %1</source>
        <translation>
            <numerusform>%Ln brique cassée en %1</numerusform>
            <numerusform>%Ln briques cassées en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>won %1, lost %2</source>
        <translation>gagnés&#xa0;: %1, perdus&#xa0;: %2</translation>
    </message>
    <message>
        <source>Practice games enter no score table.</source>
        <translation>Les parties d’entraînement ne sont pas classées.</translation>
    </message>
    <message>
        <source>the file is past the limit of %L1 JSON values, or of %L2 arrays and objects</source>
        <translation>le fichier dépasse la limite de %L1 valeurs JSON ou de %L2 tableaux et objets</translation>
    </message>
    <message>
        <source>A game is on</source>
        <translation>Une partie est en cours</translation>
    </message>
    <message>
        <source>Practice is on</source>
        <translation>Entraînement activé</translation>
    </message>
    <message>
        <source>One bounce off the floor, or one rewind,
keeps this game out of the score tables.
%1 turns practice off.</source>
        <translation>Un seul rebond au sol, ou un retour en arrière,
et cette partie ne sera pas classée.
%1 désactive l’entraînement.</translation>
    </message>
    <message>
        <source>a JSON pack</source>
        <translation>un pack JSON</translation>
    </message>
    <message>
        <source>a JSON file that is not a pack</source>
        <translation>un fichier JSON qui n’est pas un pack</translation>
    </message>
    <message>
        <source>an LBreakout set</source>
        <translation>une série LBreakout</translation>
    </message>
    <message>
        <source>a replay or saved game</source>
        <translation>un replay ou une sauvegarde</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>une image PNG</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>un fichier d’un autre type</translation>
    </message>
    <message>
        <source>cannot be written: the folder is read-only</source>
        <translation>écriture impossible : le dossier est en lecture seule</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or failing</source>
        <translation>écriture impossible : le disque est plein ou défaillant</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1, colonne %2 : %3</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow</source>
        <translation>un commentaire, ce que JSON ne permet pas</translation>
    </message>
    <message>
        <source>a code fence; remove the lines with backticks</source>
        <translation>un bloc de code ; retire les lignes d’accents graves</translation>
    </message>
    <message>
        <source>single quotes; use double ones</source>
        <translation>des apostrophes ; utilise des guillemets droits doubles</translation>
    </message>
    <message>
        <source>a no-break or wide space; use a plain one</source>
        <translation>une espace insécable ou large ; utilise une espace ordinaire</translation>
    </message>
    <message>
        <source>curly quotes; use straight ones</source>
        <translation>des guillemets typographiques ; utilise des guillemets droits</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>ce n’est pas du JSON valide (%1)</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; stands twice in one object, so one of its values would be lost</source>
        <translation>la clé &quot;%1&quot; figure deux fois dans un objet, l’une de ses valeurs serait donc perdue</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8; rename the file or its folder</source>
        <translation>le nom n’est pas en UTF-8 valide ; renomme le fichier ou son dossier</translation>
    </message>
    <message>
        <source>this is %1, and is not written over; choose another name</source>
        <translation>c’est %1, qui ne sera pas écrasé ; choisis un autre nom</translation>
    </message>
    <message>
        <source>this cell holds more than one symbol; commas, semicolons and tabs part cells, while bars and line breaks part rows</source>
        <translation>cette case contient plus d’un symbole ; virgules, points-virgules et tabulations séparent les cases, barres et sauts de ligne séparent les rangées</translation>
    </message>
    <message>
        <source>The separator that ends every row is read as an empty last column. Remove it, or write a dot after it</source>
        <translation>Le séparateur qui termine chaque rangée est lu comme une dernière colonne vide. Retire-le, ou écris un point après</translation>
    </message>
    <message>
        <source>The spaces that start every row are read as empty cells. Remove them, or write dots</source>
        <translation>Les espaces au début de chaque rangée sont lues comme des cases vides. Retire-les, ou écris des points</translation>
    </message>
    <message>
        <source>The spaces between the symbols are read as empty cells. Remove them to close the gaps, or write dots to keep them</source>
        <translation>Les espaces entre les symboles sont lues comme des cases vides. Retire-les pour fermer les trous, ou écris des points pour les garder</translation>
    </message>
    <message>
        <source>Spaces beside the bars are read as empty cells. To part rows, put one on both sides of every bar, or none; for empty cells, write dots</source>
        <translation>Les espaces près des barres sont lues comme des cases vides. Pour séparer les rangées, mets-en une de chaque côté de chaque barre, ou aucune ; pour des cases vides, écris des points</translation>
    </message>
    <message>
        <source>A blank line, or a bar that starts a line, is read as an empty row. Remove it, or write a dot for that row</source>
        <translation>Une ligne vide, ou une barre en début de ligne, est lue comme une rangée vide. Retire-la, ou écris un point pour cette rangée</translation>
    </message>
    <message>
        <source>this is %1, not a level file</source>
        <translation>c’est %1, pas un fichier de niveaux</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte-order mark</source>
        <translation>ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets</translation>
    </message>
    <message>
        <source>line %1: the text is not UTF-8; save the file as UTF-8</source>
        <translation>ligne %1 : le texte n’est pas en UTF-8 ; enregistre le fichier en UTF-8</translation>
    </message>
    <message>
        <source>this must be a map in quotes, or an array of rows</source>
        <translation>ce doit être un plan entre guillemets, ou un tableau de rangées</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 megapixels</source>
        <translation>l’image dépasse la limite de %1 mégapixels</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>Il y a %n autre avertissement.</numerusform>
            <numerusform>Il y a %n autres avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>the text ends before its quotes and brackets are closed</source>
        <translation>le texte se termine avant la fermeture de ses guillemets et crochets</translation>
    </message>
    <message>
        <source>a key without quotes</source>
        <translation>une clé sans guillemets</translation>
    </message>
    <message>
        <source>a comma or a bracket is missing, or a quote inside a text lacks its backslash</source>
        <translation>il manque une virgule ou un crochet, ou un guillemet dans un texte n’a pas sa barre oblique inverse</translation>
    </message>
    <message>
        <source>a value that is neither a number, a text in quotes, true nor false</source>
        <translation>une valeur qui n’est ni un nombre, ni un texte entre guillemets, ni true, ni false</translation>
    </message>
    <message>
        <source>this is a picture; the editor can make a level of it</source>
        <translation>c’est une image ; l’éditeur peut en faire un niveau</translation>
    </message>
    <message>
        <source>Snapshots only</source>
        <translation>Instantanés seulement</translation>
    </message>
    <message>
        <source>This Brickbat would play this part differently
from how it was recorded.</source>
        <translation>Ce Brickbat jouerait ce passage autrement
qu’il n’a été enregistré.</translation>
    </message>
    <message>
        <source>its levels are in &quot;%1&quot;, which is missing from its folder</source>
        <translation>ses niveaux sont dans &quot;%1&quot;, qui manque dans son dossier</translation>
    </message>
    <message>
        <source>the game has outgrown what a recording can hold</source>
        <translation>la partie dépasse ce qu’un enregistrement peut contenir</translation>
    </message>
    <message>
        <source>this game has ended</source>
        <translation>cette partie est terminée</translation>
    </message>
    <message>
        <source>Bonus round over</source>
        <translation>Manche bonus terminée</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Étourdi</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>Objectif manqué</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Coups : %1</translation>
    </message>
    <message>
        <source>%1 is not a mark symbol</source>
        <translation>%1 n&apos;est pas un symbole de marque</translation>
    </message>
    <message>
        <source>this mark lies outside the brick map</source>
        <translation>cette marque est hors du plan des briques</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>Flâneur</translation>
    </message>
    <message>
        <source>Wanders down the field, and turns the ball that hits it.</source>
        <translation>Descend le terrain en errant et dévie la balle qui le touche.</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Plongeur</translation>
    </message>
    <message>
        <source>Hovers, takes aim, and dives to stun the paddle.</source>
        <translation>Plane, vise et plonge pour étourdir la raquette.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Maçon</translation>
    </message>
    <message>
        <source>Flies to bricks that were broken, and lays them again.</source>
        <translation>Vole vers les briques cassées et les repose.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Tourelle</translation>
    </message>
    <message>
        <source>Stays on its spawner, and fires bolts that stun the paddle.</source>
        <translation>Reste sur son nid et tire des projectiles qui étourdissent la raquette.</translation>
    </message>
    <message>
        <source>The goal cannot be met: %1</source>
        <translation>L&apos;objectif est impossible : %1</translation>
    </message>
    <message>
        <source>Targets are marked, but the goal is not to break them</source>
        <translation>Des cibles sont marquées, mais l&apos;objectif n&apos;est pas de les casser</translation>
    </message>
    <message>
        <source>Object %1 (%2): %3</source>
        <translation>Objet %1 (%2) : %3</translation>
    </message>
    <message>
        <source>it lies outside the field, or in the paddle&apos;s lane</source>
        <translation>il est hors du terrain ou dans le couloir de la raquette</translation>
    </message>
    <message>
        <source>its path leaves the field, or enters the paddle&apos;s lane</source>
        <translation>son trajet sort du terrain ou entre dans le couloir de la raquette</translation>
    </message>
    <message>
        <source>it is walled in</source>
        <translation>il est emmuré</translation>
    </message>
    <message>
        <source>its other end lies outside the field</source>
        <translation>son autre bout est hors du terrain</translation>
    </message>
    <message>
        <source>one of its ends lies in a brick that does not break</source>
        <translation>un de ses bouts est dans une brique incassable</translation>
    </message>
    <message>
        <source>it opens nothing</source>
        <translation>il n&apos;ouvre rien</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot;</source>
        <translation>rien ne s&apos;appelle &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is a gate that no switch opens</source>
        <translation>c&apos;est une porte qu&apos;aucun interrupteur n&apos;ouvre</translation>
    </message>
    <message>
        <source>it is only in phases that no core starts</source>
        <translation>il n&apos;existe que dans des phases qu&apos;aucun noyau ne lance</translation>
    </message>
    <message numerus="yes">
        <source>no ball can reach %n of its bricks</source>
        <translation>
            <numerusform>aucune balle n&apos;atteint %n de ses briques</numerusform>
            <numerusform>aucune balle n&apos;atteint %n de ses briques</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no boss core</source>
        <translation>il n&apos;y a pas de noyau de boss</translation>
    </message>
    <message>
        <source>no core can be hit in phase %1</source>
        <translation>aucun noyau ne peut être touché en phase %1</translation>
    </message>
    <message>
        <source>no brick is marked as a target</source>
        <translation>aucune brique n&apos;est marquée comme cible</translation>
    </message>
    <message>
        <source>no way leads to the top</source>
        <translation>aucun chemin ne mène en haut</translation>
    </message>
    <message>
        <source>no time is given to survive</source>
        <translation>aucune durée de survie n&apos;est donnée</translation>
    </message>
    <message>
        <source>a wall that nothing breaks lands too soon</source>
        <translation>un mur incassable se pose trop tôt</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>objet %1 : %2</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 objects</source>
        <translation>le niveau dépasse la limite de %1 objets</translation>
    </message>
    <message>
        <source>the level&apos;s groups are past the limit of %L1 cells</source>
        <translation>les groupes du niveau dépassent la limite de %L1 cases</translation>
    </message>
    <message>
        <source>it rides on something that rides on itself</source>
        <translation>il est porté par quelque chose qui se porte lui-même</translation>
    </message>
    <message>
        <source>it would move at %L1 units a second, past the limit of %L2</source>
        <translation>il irait à %L1 unités par seconde, au-delà de la limite de %L2</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Bricks that move, turn or open as one.</source>
        <translation>Des briques qui bougent, tournent ou s&apos;ouvrent ensemble.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>A ball that enters either end leaves the other, in the same direction.</source>
        <translation>Une balle qui entre par un bout sort par l&apos;autre, dans la même direction.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Kicks the ball away, faster.</source>
        <translation>Renvoie la balle plus vite.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interrupteur</translation>
    </message>
    <message>
        <source>A ball that touches it opens everything of one name.</source>
        <translation>Une balle qui le touche ouvre tout ce qui porte un nom donné.</translation>
    </message>
    <message>
        <source>One-way plate</source>
        <translation>Plaque à sens unique</translation>
    </message>
    <message>
        <source>Balls pass along its arrows, and bounce off the other side.</source>
        <translation>Les balles passent dans le sens des flèches et rebondissent de l&apos;autre côté.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Bends the balls inside it along its arrows.</source>
        <translation>Dévie les balles dans le sens de ses flèches.</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Puits de gravité</translation>
    </message>
    <message>
        <source>Bends the balls inside it toward its middle.</source>
        <translation>Dévie les balles vers son centre.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Nid</translation>
    </message>
    <message>
        <source>Sends out enemies of one kind.</source>
        <translation>Envoie des ennemis d&apos;une sorte.</translation>
    </message>
    <message>
        <source>Boss core</source>
        <translation>Noyau de boss</translation>
    </message>
    <message>
        <source>Takes many hits. Its health starts the phases.</source>
        <translation>Encaisse beaucoup de coups. Sa santé déclenche les phases.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gemme</translation>
    </message>
    <message>
        <source>An optional prize, which a ball collects.</source>
        <translation>Un prix facultatif, que la balle ramasse.</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>an object must be such as {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</source>
        <translation>un objet doit ressembler à {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; doit être %2</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>une liste d&apos;objets</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no effect here; if it is Brickbat&apos;s, the file needs &quot;format&quot;: 2</source>
        <translation>La clé &quot;%1&quot; est sans effet ici ; si c&apos;est celle de Brickbat, le fichier a besoin de &quot;format&quot;: 2</translation>
    </message>
    <message>
        <source>Switches and riders refer to it. Several objects may share one.</source>
        <translation>Les interrupteurs et les objets portés s&apos;y réfèrent. Plusieurs objets peuvent le partager.</translation>
    </message>
    <message>
        <source>Of its middle, from the top left of the field.</source>
        <translation>De son centre, depuis le haut à gauche du terrain.</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Autre bout</translation>
    </message>
    <message>
        <source>Where its other end stands.</source>
        <translation>Où se trouve son autre bout.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>How far it is across.</source>
        <translation>Sa largeur.</translation>
    </message>
    <message>
        <source>Brick size</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>The width and height of each cell.</source>
        <translation>La largeur et la hauteur de chaque case.</translation>
    </message>
    <message>
        <source>Its length and breadth.</source>
        <translation>Sa longueur et sa largeur.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>How far it is turned, clockwise.</source>
        <translation>De combien il est tourné, dans le sens horaire.</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Ouvre</translation>
    </message>
    <message>
        <source>The name of what stops being solid.</source>
        <translation>Le nom de ce qui cesse d&apos;être solide.</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Ouvert</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Pour de bon</translation>
    </message>
    <message>
        <source>For how many seconds; 0 is for good.</source>
        <translation>Pendant combien de secondes ; 0 pour de bon.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>How hard it bends a ball. Below 0 it acts the other way.</source>
        <translation>À quel point il dévie la balle. Sous 0, il agit à l&apos;envers.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>What comes out of it.</source>
        <translation>Ce qui en sort.</translation>
    </message>
    <message>
        <source>One every</source>
        <translation>Un toutes les</translation>
    </message>
    <message>
        <source>The seconds between two enemies.</source>
        <translation>Les secondes entre deux ennemis.</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>À la fois</translation>
    </message>
    <message>
        <source>How many of its enemies may live at once.</source>
        <translation>Combien de ses ennemis peuvent vivre en même temps.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>How many it sends in all; 0 is no limit.</source>
        <translation>Combien il en envoie en tout ; 0 pour sans limite.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>The hits that it takes.</source>
        <translation>Les coups qu&apos;il encaisse.</translation>
    </message>
    <message>
        <source>The shares of health at which the second, third and fourth phases start.</source>
        <translation>Les parts de santé auxquelles commencent les phases deux, trois et quatre.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>The points that it goes through after its own place.</source>
        <translation>Les points par où il passe après sa propre place.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>Whether it goes round, to and fro, or only once.</source>
        <translation>S&apos;il tourne en boucle, fait l&apos;aller-retour ou passe une seule fois.</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <translation>Coins arrondis</translation>
    </message>
    <message>
        <source>Its path is a curve through the points.</source>
        <translation>Son trajet est une courbe passant par les points.</translation>
    </message>
    <message>
        <source>Slow down at points</source>
        <translation>Ralentir aux points</translation>
    </message>
    <message>
        <source>It comes gently to rest at each point.</source>
        <translation>Il s&apos;arrête en douceur à chaque point.</translation>
    </message>
    <message>
        <source>Orbit round</source>
        <translation>Orbite autour</translation>
    </message>
    <message>
        <source>A point that it circles.</source>
        <translation>Un point autour duquel il tourne.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balancement</translation>
    </message>
    <message>
        <source>How far it rocks to each side.</source>
        <translation>De combien il bascule de chaque côté.</translation>
    </message>
    <message>
        <source>One round takes</source>
        <translation>Un tour dure</translation>
    </message>
    <message>
        <source>The time of one round of its path, orbit and swing.</source>
        <translation>La durée d&apos;un tour de son trajet, de son orbite et de son balancement.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>The share of a round that it has gone when the level starts.</source>
        <translation>La part de tour déjà faite au début du niveau.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>Degrés par seconde, dans le sens horaire.</translation>
    </message>
    <message>
        <source>Descends</source>
        <translation>Descend</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Units a second. When a brick of it lands, a ball is lost.</source>
        <translation>Unités par seconde. Quand une de ses briques se pose, une balle est perdue.</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>Porté par</translation>
    </message>
    <message>
        <source>The name of an object whose motion is added to its own.</source>
        <translation>Le nom d&apos;un objet dont le mouvement s&apos;ajoute au sien.</translation>
    </message>
    <message>
        <source>Boss phases</source>
        <translation>Phases du boss</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>Présent en</translation>
    </message>
    <message>
        <source>The phases in which it is there; in all, if none is given.</source>
        <translation>Les phases où il est là ; toutes, si aucune n&apos;est donnée.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Allure</translation>
    </message>
    <message>
        <source>How fast its motion runs in each phase: 0 stands still, below 0 runs backward.</source>
        <translation>La vitesse de son mouvement à chaque phase : 0 l&apos;arrête, sous 0 il recule.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>What ends the level.</source>
        <translation>Ce qui termine le niveau.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>The time to survive, or else the time allowed; 0 is no limit.</source>
        <translation>Le temps à survivre, ou sinon le temps accordé ; 0 pour sans limite.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>The serves and returns allowed; 0 is no limit.</source>
        <translation>Les services et renvois accordés ; 0 pour sans limite.</translation>
    </message>
    <message>
        <source>Bonus round</source>
        <translation>Manche bonus</translation>
    </message>
    <message>
        <source>Failing it costs no ball, and the game goes on.</source>
        <translation>Échouer ne coûte pas de balle, et la partie continue.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Shown before the first serve.</source>
        <translation>Affiché avant le premier service.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>The scenery behind it.</source>
        <translation>Le paysage derrière lui.</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>As a percentage of the difficulty&apos;s.</source>
        <translation>En pourcentage de celle de la difficulté.</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Raquette</translation>
    </message>
    <message>
        <source>Its width, as a percentage of the difficulty&apos;s.</source>
        <translation>Sa largeur, en pourcentage de celle de la difficulté.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituel</translation>
    </message>
    <message>
        <source>The percentage of bricks that hide a random drop, beside any that are placed.</source>
        <translation>Le pourcentage de briques cachant une capsule au hasard, en plus de celles placées.</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>Tirées parmi</translation>
    </message>
    <message>
        <source>The symbols of the random drops; all, if none is given.</source>
        <translation>Les symboles des capsules au hasard ; tous, si aucun n&apos;est donné.</translation>
    </message>
    <message>
        <source>Each serve brings</source>
        <translation>À chaque service</translation>
    </message>
    <message>
        <source>The symbols of power-ups. Points and lives are left out.</source>
        <translation>Les symboles des bonus. Les points et les vies sont ignorés.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>En boucle</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Break every brick</source>
        <translation>Casse toutes les briques</translation>
    </message>
    <message>
        <source>Break the targets</source>
        <translation>Casse les cibles</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>Bats le boss</translation>
    </message>
    <message>
        <source>Break through to the top</source>
        <translation>Perce jusqu&apos;en haut</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survis</translation>
    </message>
    <message>
        <source>As the world</source>
        <translation>Comme le monde</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcan</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunes</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>true ou false, sans guillemets</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>du texte entre guillemets</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>two numbers such as [280, 120], each from %1 to %2</source>
        <translation>deux nombres comme [280, 120], chacun de %1 à %2</translation>
    </message>
    <message>
        <source>a list of places such as [[280, 120]], with numbers from %1 to %2</source>
        <translation>une liste de places comme [[280, 120]], avec des nombres de %1 à %2</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>une liste de nombres de %1 à %2</translation>
    </message>
    <message>
        <source>the symbols of drops, in quotes</source>
        <translation>des symboles de capsules, entre guillemets</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 items</source>
        <translation>&quot;%1&quot; dépasse la limite de %2 éléments</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>il manque &quot;%1&quot;</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>l&apos;un de : %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>If the goal is targets, only the bricks with this mark must go.</source>
        <translation>Si l&apos;objectif est les cibles, seules les briques ainsi marquées doivent tomber.</translation>
    </message>
    <message>
        <source>A breakable brick of any kind takes this colour.</source>
        <translation>Une brique cassable de toute sorte prend cette couleur.</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>Gemmes : %1 sur %2</translation>
    </message>
    <message>
        <source>No object is chosen</source>
        <translation>Aucun objet choisi</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Make Group from Selection</source>
        <translation>Grouper la sélection</translation>
    </message>
    <message>
        <source>Paint Inside Group</source>
        <translation>Peindre dans le groupe</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>Ajouter un point de trajet</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>Dupliquer l&apos;objet</translation>
    </message>
    <message>
        <source>Next Handle</source>
        <translation>Poignée suivante</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>Objet suivant</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>Objet précédent</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Drag objects and their handles. Shift+click adds a path point; a double click paints inside a group.</source>
        <translation>Fais glisser objets et poignées. Maj+clic ajoute un point de trajet ; un double clic peint dans un groupe.</translation>
    </message>
    <message>
        <source>Erase marks</source>
        <translation>Effacer des marques</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>Jouer le mouvement</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Painting inside: %1</source>
        <translation>Peinture dans : %1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>A group of walls. Drag a switch&apos;s wire onto it.</source>
        <translation>Un groupe de murs. Fais-y glisser le fil d&apos;un interrupteur.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Cosmos</translation>
    </message>
    <message>
        <source>Phases at health</source>
        <translation>Phases à santé</translation>
    </message>
    <message>
        <source>Centre on What It Rides</source>
        <translation>Centrer sur son porteur</translation>
    </message>
    <message>
        <source>the level&apos;s objects are too large: together past the limit of %1 fields</source>
        <translation>les objets du niveau sont trop grands : ensemble, ils dépassent la limite de %1 terrains</translation>
    </message>
    <message>
        <source>The bot: idle, novice, average (the default) or expert.</source>
        <translation>Le robot : idle, novice, average (par défaut) ou expert.</translation>
    </message>
    <message>
        <source>Give no help: no finale, sparks or assist capsules.</source>
        <translation>Ne donner aucune aide : ni final, ni étincelles, ni capsules d’aide.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Hold the right button, or %1, to pull the ball toward the paddle.</source>
        <translation>Maintiens le bouton droit, ou %1, pour attirer la balle vers la raquette.</translation>
    </message>
    <message>
        <source>Last bricks: each return charges a strike</source>
        <translation>Dernières briques : chaque renvoi charge un éclair</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Time %1, par %2</source>
        <translation>Temps %1, par %2</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Temps %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nouveau record !</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 tries it again</source>
        <translation>%1 pour recommencer</translation>
    </message>
    <message>
        <source>Pull the ball (hold)</source>
        <translation>Attirer la balle (maintenir)</translation>
    </message>
    <message>
        <source>Retry, or rewind in practice (hold)</source>
        <translation>Recommencer, ou rembobiner à l’entraînement (maintenir)</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Sous le par</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Temps du par</translation>
    </message>
    <message>
        <source>Set by the bots</source>
        <translation>Fixé par les robots</translation>
    </message>
    <message>
        <source>The seconds to beat for a medal, on normal difficulty.</source>
        <translation>Les secondes à battre pour une médaille, en difficulté normale.</translation>
    </message>
    <message>
        <source>Whether the finale and other help come. Turn it off for a puzzle.</source>
        <translation>Si le final et les autres aides arrivent. Désactive-le pour un casse-tête.</translation>
    </message>
    <message>
        <source>Bank shot</source>
        <translation>Tir par la bande</translation>
    </message>
    <message>
        <source>Curve shot</source>
        <translation>Tir courbé</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Derrière le mur</translation>
    </message>
    <message>
        <source>Narrow save</source>
        <translation>Sauvetage de justesse</translation>
    </message>
    <message>
        <source>Clean finish</source>
        <translation>Finition parfaite</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicateur</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>Spare balls</source>
        <translation>Balles</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>High score!</source>
        <translation>Record !</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>À battre : %L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>En %1 points</translation>
    </message>
    <message>
        <source>Nothing hit: down to ×%1</source>
        <translation>Rien touché : retour à ×%1</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>Record précédent</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>Rien pour l’instant.</translation>
    </message>
    <message>
        <source>Score %L1, level %2</source>
        <translation>Score %L1, niveau %2</translation>
    </message>
    <message>
        <source>Colour &amp;Marks</source>
        <translation>&amp;Signes de couleur</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 pour continuer</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>record %L1</translation>
    </message>
    <message>
        <source>fastest %1</source>
        <translation>meilleur temps %1</translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 terminés</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n médaille</numerusform>
            <numerusform>%n médailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the boss of world %1 to come here.</source>
        <translation>Bats le boss du monde %1 pour venir ici.</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n more level(s) before this one.</source>
        <translation>
            <numerusform>Finis encore %n niveau avant celui-ci.</numerusform>
            <numerusform>Finis encore %n niveaux avant celui-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens with %1 gems, and you have %2.</source>
        <translation>S’ouvre avec %1 gemmes ; tu en as %2.</translation>
    </message>
    <message>
        <source>It opens when the last boss has fallen.</source>
        <translation>S’ouvre quand le dernier boss est tombé.</translation>
    </message>
    <message>
        <source>With run, and no file: play whole runs, picking perks at random.</source>
        <translation>Avec run et sans fichier : jouer des expéditions entières, avec des atouts au hasard.</translation>
    </message>
    <message>
        <source>In runs, pick perks of this family whenever possible.</source>
        <translation>En expédition, choisir si possible les atouts de cette famille.</translation>
    </message>
    <message>
        <source>Give files, or else --mode run. --family is only for runs; --level and --record are only for files.</source>
        <translation>Donne des fichiers, ou bien --mode run. --family ne vaut que pour les expéditions ; --level et --record, que pour les fichiers.</translation>
    </message>
    <message>
        <source>Runs won: %1/%2. Median time: %3</source>
        <translation>Expéditions gagnées : %1/%2. Temps médian : %3</translation>
    </message>
    <message>
        <source>Blue: the mouse, %1 and %2, or a second controller. Gold: %3 and %4, or a controller.</source>
        <translation>Bleu : souris, %1 et %2, ou seconde manette. Or : %3 et %4, ou une manette.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Atouts</translation>
    </message>
    <message>
        <source>Start at once: classic, campaign, duel or run.</source>
        <translation>Commencer aussitôt : classic, campaign, duel ou run.</translation>
    </message>
    <message>
        <source>A run chooses its own levels.</source>
        <translation>Une expédition choisit ses propres niveaux.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Palier %1</translation>
    </message>
    <message>
        <source>Run won!</source>
        <translation>Expédition gagnée !</translation>
    </message>
    <message>
        <source>Run over</source>
        <translation>Fin de l’expédition</translation>
    </message>
    <message>
        <source>Now open: %1</source>
        <translation>Désormais ouvert : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Jungle</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rouille</translation>
    </message>
    <message>
        <source>The ball is faster</source>
        <translation>La balle est plus rapide</translation>
    </message>
    <message>
        <source>The paddle is narrower</source>
        <translation>La raquette est plus étroite</translation>
    </message>
    <message>
        <source>The boss is tougher</source>
        <translation>Le boss est plus coriace</translation>
    </message>
    <message>
        <source>A diver haunts every level</source>
        <translation>Un plongeur hante chaque niveau</translation>
    </message>
    <message>
        <source>Medals earn no rerolls</source>
        <translation>Les médailles ne donnent pas de relance</translation>
    </message>
    <message>
        <source>A turret guards every level</source>
        <translation>Une tourelle garde chaque niveau</translation>
    </message>
    <message>
        <source>One ball fewer</source>
        <translation>Une balle de moins</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Coop</translation>
    </message>
    <message>
        <source>At each serve</source>
        <translation>À chaque service</translation>
    </message>
    <message>
        <source>At each return</source>
        <translation>À chaque renvoi</translation>
    </message>
    <message>
        <source>Every %1 returns</source>
        <translation>Tous les %1 renvois</translation>
    </message>
    <message>
        <source>Every %1 bricks</source>
        <translation>Toutes les %1 briques</translation>
    </message>
    <message>
        <source>Every %1 hits that break nothing</source>
        <translation>Tous les %1 coups qui ne cassent rien</translation>
    </message>
    <message>
        <source>Every %1 bounces off a wall</source>
        <translation>Tous les %1 rebonds sur un mur</translation>
    </message>
    <message>
        <source>Every %1 blasts</source>
        <translation>Toutes les %1 explosions</translation>
    </message>
    <message>
        <source>At each capsule caught</source>
        <translation>À chaque capsule attrapée</translation>
    </message>
    <message>
        <source>Every %1 capsules caught</source>
        <translation>Toutes les %1 capsules attrapées</translation>
    </message>
    <message>
        <source>When any ball falls</source>
        <translation>Quand une balle tombe</translation>
    </message>
    <message>
        <source>At each named shot</source>
        <translation>À chaque coup spécial</translation>
    </message>
    <message>
        <source>Every %1 named shots</source>
        <translation>Tous les %1 coups spéciaux</translation>
    </message>
    <message>
        <source>Every %1 steps up of the multiplier</source>
        <translation>Toutes les %1 hausses du multiplicateur</translation>
    </message>
    <message>
        <source>When a miss lowers the multiplier</source>
        <translation>Quand un raté fait baisser le multiplicateur</translation>
    </message>
    <message>
        <source>Every %1 shots</source>
        <translation>Tous les %1 tirs</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>Toutes les %1 s</translation>
    </message>
    <message>
        <source>For each %L1 s of pulling</source>
        <translation>Pour %L1 s d’attraction</translation>
    </message>
    <message>
        <source>“%1” for %2 s</source>
        <translation>« %1 » pendant %2 s</translation>
    </message>
    <message>
        <source>you get “%1”</source>
        <translation>tu obtiens « %1 »</translation>
    </message>
    <message>
        <source>the capsule “%1” falls</source>
        <translation>la capsule « %1 » tombe</translation>
    </message>
    <message numerus="yes">
        <source>lightning blows up %n brick(s)</source>
        <translation>
            <numerusform>un éclair fait sauter %n brique</numerusform>
            <numerusform>un éclair fait sauter %n briques</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bricks turn explosive</source>
        <translation>%1 briques deviennent explosives</translation>
    </message>
    <message>
        <source>a ball splits in two</source>
        <translation>une balle se divise en deux</translation>
    </message>
    <message>
        <source>lightning breaks %1 bricks</source>
        <translation>un éclair casse %1 briques</translation>
    </message>
    <message>
        <source>a beam cuts across the field</source>
        <translation>un rayon traverse le terrain</translation>
    </message>
    <message>
        <source>a beam cuts straight up</source>
        <translation>un rayon tranche vers le haut</translation>
    </message>
    <message numerus="yes">
        <source>the paddle fires %n shot(s)</source>
        <translation>
            <numerusform>la raquette tire %n coup</numerusform>
            <numerusform>la raquette tire %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>the ball turns to the nearest brick</source>
        <translation>la balle vire vers la brique la plus proche</translation>
    </message>
    <message>
        <source>the pull is refilled</source>
        <translation>l’attraction se recharge</translation>
    </message>
    <message>
        <source>%L1 points, times the multiplier</source>
        <translation>%L1 points fois le multiplicateur</translation>
    </message>
    <message>
        <source>Length of the pull</source>
        <translation>Durée de l’attraction</translation>
    </message>
    <message>
        <source>Strength of the pull</source>
        <translation>Force de l’attraction</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Capsules</translation>
    </message>
    <message>
        <source>Speed of capsules</source>
        <translation>Vitesse des capsules</translation>
    </message>
    <message>
        <source>Time to reload</source>
        <translation>Temps de recharge</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a perk&apos;s trigger, and its effect</comment>
        <translation>%1 : %2.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Expédition</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Pétard</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>Mouilleur de mines</translation>
    </message>
    <message>
        <source>Hot Ball</source>
        <translation>Balle brûlante</translation>
    </message>
    <message>
        <source>Booby Trap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>Aftershock</source>
        <translation>Réplique</translation>
    </message>
    <message>
        <source>Parting Gift</source>
        <translation>Cadeau d’adieu</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Feu de forêt</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumelles</translation>
    </message>
    <message>
        <source>Hatchery</source>
        <translation>Couveuse</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Écho</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>Mitose</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Éclats</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Pinball Wizard</source>
        <translation>As du flipper</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Foreuse</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statique</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Opening Cut</source>
        <translation>Entame</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Burin</translation>
    </message>
    <message>
        <source>Crescendo</source>
        <translation>Crescendo</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Recul</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Sentinelle</translation>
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
        <translation>Traceuse</translation>
    </message>
    <message>
        <source>Hair Trigger</source>
        <translation>Gâchette facile</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Bras long</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Fouet</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>Tête chercheuse</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Rayon tracteur</translation>
    </message>
    <message>
        <source>Dynamo</source>
        <translation>Dynamo</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Fronde</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Tirelire</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Pierre d’aimant</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Coup de sucre</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Parachute</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Pochette-surprise</translation>
    </message>
    <message>
        <source>Picnic Rug</source>
        <translation>Nappe de pique-nique</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Broad Bat</source>
        <translation>Grande raquette</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation>Papier tue-mouches</translation>
    </message>
    <message>
        <source>Growth Spurt</source>
        <translation>Poussée de croissance</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Périscope</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>Freins</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Neuf vies</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Canon de verre</translation>
    </message>
    <message>
        <source>Overdrive</source>
        <translation>Surrégime</translation>
    </message>
    <message>
        <source>High Stakes</source>
        <translation>Gros enjeu</translation>
    </message>
    <message>
        <source>Guillotine</source>
        <translation>Guillotine</translation>
    </message>
    <message>
        <source>Famine</source>
        <translation>Famine</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Poids mort</translation>
    </message>
    <message>
        <source>Tantrum</source>
        <translation>Colère</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Météore</translation>
    </message>
    <message>
        <source>Cluster Bomb</source>
        <translation>Bouquet final</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation>Mitrailleuse</translation>
    </message>
    <message>
        <source>Singularity</source>
        <translation>Singularité</translation>
    </message>
    <message>
        <source>Cornucopia</source>
        <translation>Corne d’abondance</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Canon à rails</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>Explosions</translation>
    </message>
    <message>
        <source>Set off %1 blasts in one run</source>
        <translation>Déclenche %1 explosions en une expédition</translation>
    </message>
    <message>
        <source>Many balls</source>
        <translation>Multiballe</translation>
    </message>
    <message>
        <source>Let %1 balls fall in one run</source>
        <translation>Laisse tomber %1 balles en une expédition</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforation</translation>
    </message>
    <message>
        <source>Break %1 bricks in one run</source>
        <translation>Casse %1 briques en une expédition</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Fire %1 shots in one run</source>
        <translation>Tire %1 coups en une expédition</translation>
    </message>
    <message>
        <source>Pull for %1 seconds in one run</source>
        <translation>Attire pendant %1 secondes en une expédition</translation>
    </message>
    <message>
        <source>Catch %1 capsules in one run</source>
        <translation>Attrape %1 capsules en une expédition</translation>
    </message>
    <message>
        <source>Return the ball %1 times in one run</source>
        <translation>Renvoie la balle %1 fois en une expédition</translation>
    </message>
    <message>
        <source>Gambles</source>
        <translation>Paris</translation>
    </message>
    <message>
        <source>Make %1 named shots in one run</source>
        <translation>Réussis %1 coups spéciaux en une expédition</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Co-op with a bot</source>
        <translation>Coop avec un robot</translation>
    </message>
    <message>
        <source>Co-op for two</source>
        <translation>Coop à deux</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Perks and a boss</source>
        <translation>Atouts et boss</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Difficulté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>%1 more perks</source>
        <translation>%1 atouts de plus</translation>
    </message>
</context>
<context>
    <name>editor::Arranger</name>
    <message>
        <source>Wire switch</source>
        <translation>Relier l&apos;interrupteur</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>Déplacer l&apos;objet</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>Supprimer l&apos;objet</translation>
    </message>
    <message>
        <source>Delete path point</source>
        <translation>Supprimer le point de trajet</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>Ajouter un point de trajet</translation>
    </message>
</context>
<context>
    <name>editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Canevas du niveau</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A drop needs a brick</source>
        <translation>Il faut une brique pour une capsule</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>Emmurée</translation>
    </message>
    <message>
        <source>Behind steel</source>
        <translation>Derrière de l’acier</translation>
    </message>
</context>
<context>
    <name>editor::CurvePanel</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Courbe de difficulté</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>Niveaux joués</translation>
    </message>
    <message>
        <source>%1: difficulty %2, median time %3</source>
        <translation>%1&#xa0;: difficulté %2, temps médian %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Document</name>
    <message>
        <source>Delete level</source>
        <translation>Supprimer le niveau</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>Déplacer le niveau</translation>
    </message>
    <message>
        <source>Edit brick map</source>
        <translation>Modifier le plan des briques</translation>
    </message>
    <message>
        <source>Edit drop map</source>
        <translation>Modifier le plan des capsules</translation>
    </message>
    <message>
        <source>Discard typed text</source>
        <translation>Abandonner le texte saisi</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Non appliqué&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>editor::DocumentFile</name>
    <message>
        <source>This is an LBreakout set. Saving makes a JSON copy and leaves the set as it is.</source>
        <translation>C’est une série LBreakout. Enregistrer crée une copie JSON et laisse la série telle quelle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program. Saving over it loses those changes.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme. L’écraser fera perdre ces modifications.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Éc&amp;raser</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. Save them?</source>
        <translation>«&#xa0;%1&#xa0;» a des modifications non enregistrées. Les enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Level %1, brick map</source>
        <translation>Niveau %1, plan des briques</translation>
    </message>
    <message>
        <source>Level %1, drop map</source>
        <translation>Niveau %1, plan des capsules</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Abandonner le texte</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>Enregistrer le reste</translation>
    </message>
    <message>
        <source>Typed text holds a mistake, so it is not part of the pack:

%1</source>
        <translation>Le texte saisi contient une erreur et ne fait donc pas partie du pack :

%1</translation>
    </message>
</context>
<context>
    <name>editor::DraftKeeper</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>Le travail non enregistré ne survivrait pas à un plantage. %1</translation>
    </message>
    <message>
        <source>Unsaved work was found but cannot be restored: %1

It is kept as %2</source>
        <translation>Un travail non enregistré a été trouvé mais ne peut pas être restauré&#xa0;: %1

Il est conservé sous le nom %2</translation>
    </message>
    <message>
        <source>Brickbat ended with unsaved work on &quot;%1&quot; (%2). Restore it?</source>
        <translation>Brickbat s’est arrêté avec un travail non enregistré sur «&#xa0;%1&#xa0;» (%2). Le restaurer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
</context>
<context>
    <name>editor::Easel</name>
    <message>
        <source>Make group</source>
        <translation>Créer un groupe</translation>
    </message>
</context>
<context>
    <name>editor::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>Générer un niveau</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>&amp;Un autre</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficulté</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Graine</translation>
    </message>
</context>
<context>
    <name>editor::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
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
        <translation>&amp;Plan des briques</translation>
    </message>
    <message>
        <source>Drop &amp;map</source>
        <translation>&amp;Plan des capsules</translation>
    </message>
    <message>
        <source>Brick map</source>
        <translation>Plan des briques</translation>
    </message>
    <message>
        <source>Drop map</source>
        <translation>Plan des capsules</translation>
    </message>
    <message>
        <source>Type or paste rows of bricks, such as RRRR|BBBB</source>
        <translation>Tape ou colle des lignes de briques, comme RRRR|BBBB</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Non appliqué&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s) went with the bricks that were removed.</source>
        <translation>
            <numerusform>%n capsule a disparu avec les briques supprimées.</numerusform>
            <numerusform>%n capsules ont disparu avec les briques supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>This text fits the level now, but is not applied yet.</source>
        <translation>Ce texte convient maintenant au niveau, mais n’est pas encore appliqué.</translation>
    </message>
</context>
<context>
    <name>editor::NoticeBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>editor::PalettePanel</name>
    <message>
        <source>&amp;Bricks</source>
        <translation>&amp;Briques</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>&amp;Drops</source>
        <translation>&amp;Capsules</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Brick palette</source>
        <translation>Palette de briques</translation>
    </message>
    <message>
        <source>Drop palette</source>
        <translation>Palette de capsules</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Sym.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <comment>name (symbol): description</comment>
        <translation>%1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
</context>
<context>
    <name>editor::PictureDialog</name>
    <message>
        <source>&amp;Keep the picture&apos;s proportions</source>
        <translation>Garder les &amp;proportions</translation>
    </message>
    <message>
        <source>Leave the &amp;background empty</source>
        <translation>Laisser le &amp;fond vide</translation>
    </message>
    <message>
        <source>Level from Picture</source>
        <translation>Niveau d’après une image</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Colonnes</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Lignes</translation>
    </message>
    <message>
        <source>Make black parts &amp;silver</source>
        <translation>Rendre les parties noires &amp;argentées</translation>
    </message>
</context>
<context>
    <name>editor::PlaytestPanel</name>
    <message>
        <source>Histogram of times</source>
        <translation>Histogramme des temps</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The bots are models of players, not measured people.</source>
        <translation>Les bots sont des modèles de joueurs, pas des mesures sur des personnes.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Large, bright spots go last. Red rings never go.</source>
        <translation>Les grosses taches claires tombent en dernier. Les anneaux rouges, jamais.</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typique</translation>
    </message>
    <message>
        <source>Watch a typical game</source>
        <translation>Regarder une partie typique</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Pire</translation>
    </message>
    <message>
        <source>Watch the worst game</source>
        <translation>Regarder la pire partie</translation>
    </message>
    <message>
        <source>Difficulty %L1 of 10</source>
        <translation>Difficulté %L1 sur 10</translation>
    </message>
    <message>
        <source>%1% cleared, in %2</source>
        <translation>%1&#xa0;% de réussite, en %2</translation>
    </message>
    <message>
        <source>Balls lost %L1, assists %L2</source>
        <translation>Balles perdues %L1, aides %L2</translation>
    </message>
    <message numerus="yes">
        <source>From %n game(s): the median time, and the balls and assists of one game.</source>
        <translation>
            <numerusform>Sur %n partie&#xa0;: le temps médian, et les balles et aides par partie.</numerusform>
            <numerusform>Sur %n parties&#xa0;: le temps médian, et les balles et aides par partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3 cleared, %4 not</source>
        <translation>De %1 à %2&#xa0;: réussites %3, échecs %4</translation>
    </message>
</context>
<context>
    <name>editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>A ball can reach every brick.</source>
        <translation>La balle peut atteindre toutes les briques.</translation>
    </message>
</context>
<context>
    <name>editor::Selection</name>
    <message>
        <source>Move selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Retourner horizontalement</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>editor::StatusLine</name>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n brique</numerusform>
            <numerusform>%n briques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to break</source>
        <translation>
            <numerusform>%n à casser</numerusform>
            <numerusform>%n à casser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n capsule</numerusform>
            <numerusform>%n capsules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Level commands</source>
        <translation>Commandes de niveau</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problèmes (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
</TS>
