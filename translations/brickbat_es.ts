<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Start s&amp;creen</source>
        <translation>P&amp;antalla de inicio</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>P&amp;ráctica</translation>
    </message>
    <message>
        <source>Scores and saved &amp;games…</source>
        <translation>Puntuaciones y partidas &amp;guardadas…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campaña</translation>
    </message>
    <message>
        <source>C&amp;lassic</source>
        <translation>C&amp;lásico</translation>
    </message>
    <message>
        <source>&amp;Duel…</source>
        <translation>&amp;Duelo…</translation>
    </message>
    <message>
        <source>Dail&amp;y game</source>
        <translation>&amp;Partida del día</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>&amp;Niveles…</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>&amp;Abrir archivo…</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>&amp;Editor…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Keys, bricks and power-ups</source>
        <translation>&amp;Teclas, ladrillos y potenciadores</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Expedición…</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Falta un nombre de archivo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>Add --help to see how to call it.</source>
        <translation>Añade --help para ver cómo se usa.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 requiere un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>--seed takes a whole number, 0 or more.</source>
        <translation>--seed requiere un número entero, 0 o mayor.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 requiere uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>no se puede escribir la salida (%1)</translation>
    </message>
</context>
<context>
    <name>BuildPage</name>
    <message>
        <source>Each trigger counts %1 times.</source>
        <translation>Cada activación cuenta %1 veces.</translation>
    </message>
</context>
<context>
    <name>ChoicePage</name>
    <message>
        <source>Risky: a faster ball, a narrower paddle</source>
        <translation>Arriesgado: bola rápida, pala estrecha</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>The next perk counts twice</source>
        <translation>La próxima ventaja cuenta doble</translation>
    </message>
    <message>
        <source>One perk</source>
        <translation>Una ventaja</translation>
    </message>
    <message>
        <source>You have it: it will act more often</source>
        <translation>Ya la tienes: actuará más a menudo</translation>
    </message>
    <message>
        <source>Fuses: you also get %1</source>
        <translation>Fusión: también obtienes %1</translation>
    </message>
    <message>
        <source>Level %1 of %2: which way?</source>
        <translation>Nivel %1 de %2: ¿qué camino?</translation>
    </message>
    <message>
        <source>Pick a perk: it counts twice</source>
        <translation>Elige una ventaja: cuenta doble</translation>
    </message>
    <message>
        <source>Pick a perk</source>
        <translation>Elige una ventaja</translation>
    </message>
    <message>
        <source>Today&apos;s twist is %1. %2</source>
        <translation>El giro de hoy es %1. %2</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Reroll (%1)</source>
        <translation>Cambiar (%1)</translation>
    </message>
    <message>
        <source>Number %1 of its family. With %2, all act twice as often</source>
        <translation>La número %1 de su familia. Con %2, todas actúan el doble</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>Siete niveles y un jefe, con una sola reserva de bolas. No perder bolas y batir el par dan un cambio cada uno.</translation>
    </message>
</context>
<context>
    <name>EditorDialog</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program.</source>
        <translation>Otro programa ha modificado «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted or moved. Save to keep it.</source>
        <translation>«%1» se ha eliminado o movido. Guarda para conservarlo.</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] – Editor de niveles</translation>
    </message>
    <message numerus="yes">
        <source>The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.</source>
        <translation>
            <numerusform>La cuadrícula no puede tener más de %1 columnas, así que se cortaría %n ladrillo.</numerusform>
            <numerusform>La cuadrícula no puede tener más de %1 columnas, así que se cortarían %n ladrillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Level from picture</source>
        <translation>Nivel desde imagen</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objetos</translation>
    </message>
</context>
<context>
    <name>EndingPage</name>
    <message>
        <source>The Brickbat folds its wings, and the sky over eight worlds is clear. Somewhere below, a first firework goes up. Thank you for playing.</source>
        <translation>El Brickbat pliega las alas y el cielo de ocho mundos queda despejado. Allá abajo sube el primer cohete. Gracias por jugar.</translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>Maratón de jefes</translation>
    </message>
</context>
<context>
    <name>GameHost</name>
    <message>
        <source>Your longer game is kept under Scores, in Saved games.</source>
        <translation>Tu partida más larga queda en Puntuaciones, en Partidas guardadas.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Potenciadores</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Mala</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Depende</translation>
    </message>
    <message>
        <source>The paddle follows the pointer. The left button serves and shoots, and the right one pulls.</source>
        <translation>La pala sigue al puntero. El botón izquierdo saca y dispara, y el derecho atrae.</translation>
    </message>
    <message>
        <source>Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns practice on, and the shoulder buttons wind.</source>
        <translation>La palanca o la cruceta mueve, A saca, un gatillo atrae, Y reintenta, Start pausa, Back activa la práctica y los botones superiores avanzan y rebobinan.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>Bends every ball toward the paddle. Tap it to curve a shot, or hold it to call a ball back. Hits refill it.</source>
        <translation>Desvía cada bola hacia la pala. Un toque curva el tiro; si lo mantienes, la bola vuelve. Los golpes lo recargan.</translation>
    </message>
    <message>
        <source>Rises when your return hits something directly, off one wall or on a curve. It falls with time, and when a ball comes back without a hit.</source>
        <translation>Sube cuando tu devolución acierta directamente, tras una pared o con efecto. Baja con el tiempo y cuando una bola vuelve sin acertar.</translation>
    </message>
    <message>
        <source>The last bricks glow. Each return then charges a strike of lightning, which lands with the ball&apos;s next hit.</source>
        <translation>Los últimos ladrillos brillan. Cada devolución carga un rayo, que cae con el siguiente golpe de la bola.</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>Each level has three: for clearing it, for losing no ball, and for beating its par time.</source>
        <translation>Cada nivel tiene tres: por superarlo, por no perder ninguna bola y por batir su par.</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Cápsulas</translation>
    </message>
    <message>
        <source>Free software under the MIT licence</source>
        <translation>Software libre con licencia MIT</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1: primera tecla</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1: segunda tecla</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa…</translation>
    </message>
</context>
<context>
    <name>LetterPad</name>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Search packs, levels and authors</source>
        <translation>Buscar paquetes, niveles y autores</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>La búsqueda no da resultados.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Order of packs</source>
        <translation>Orden de los paquetes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>Más cortos primero</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>Más fáciles primero</translation>
    </message>
    <message>
        <source>By progress</source>
        <translation>Por progreso</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>No level here is still to be cleared.</source>
        <translation>Aquí no queda ningún nivel por superar.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open levels or a replay</source>
        <translation>Abrir niveles o una repetición</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Campo de juego</translation>
    </message>
    <message>
        <source>%1

Quit anyway, and lose what could not be saved?</source>
        <translation>%1

¿Salir de todos modos y perder lo que no se pudo guardar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>De un tirón</translation>
    </message>
    <message>
        <source>All the levels in a row, on one stock of balls, for the score table.</source>
        <translation>Todos los niveles seguidos, con una sola reserva de bolas, para la tabla de puntuaciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gema</numerusform>
            <numerusform>%n gemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>Maratón de jefes</translation>
    </message>
    <message>
        <source>All eight bosses, on one stock of balls.</source>
        <translation>Los ocho jefes, con una sola reserva de bolas.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar %1</translation>
    </message>
</context>
<context>
    <name>PackListModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 superados</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>récord %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medalla</numerusform>
            <numerusform>%n medallas</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %L1/10</source>
        <translation>dificultad %L1/10</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Scores and saved games</source>
        <translation>Puntuaciones y partidas guardadas</translation>
    </message>
    <message>
        <source>Export replay…</source>
        <translation>Exportar repetición…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>%1 · speed %2%</source>
        <translation>%1 · velocidad %2&#xa0;%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>Exportar repetición</translation>
    </message>
    <message>
        <source>Brickbat replays (*.brickbat)</source>
        <translation>Repeticiones de Brickbat (*.brickbat)</translation>
    </message>
    <message>
        <source>Delete this saved game for good?</source>
        <translation>¿Eliminar esta partida guardada para siempre?</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>%1 · scoring %2</source>
        <translation>%1 · puntuación %2</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver de nuevo</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Comes to whoever holds %1 and %2.</source>
        <translation>La recibe quien tenga %1 y %2.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Win a run to open harder tiers</source>
        <translation>Gana una expedición para abrir grados más duros</translation>
    </message>
    <message>
        <source>The first tier</source>
        <translation>El grado inicial</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Perks open: %1 of %2</source>
        <translation>Ventajas abiertas: %1 de %2</translation>
    </message>
    <message>
        <source>Locked. %1; your best is %2.</source>
        <translation>Bloqueada. %1; tu mejor marca es %2.</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>Siete niveles y un jefe, con una sola reserva de bolas. No perder bolas y batir el par dan un cambio cada uno.</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Choose your opponent.</source>
        <translation>Elige a tu rival.</translation>
    </message>
    <message>
        <source>Brick wall: on</source>
        <translation>Muro de ladrillos: sí</translation>
    </message>
    <message>
        <source>Brick wall: off</source>
        <translation>Muro de ladrillos: no</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Place %1. Your name:</source>
        <translation>Puesto %1. Tu nombre:</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Start from level %1</source>
        <translation>Empezar en el nivel %1</translation>
    </message>
    <message>
        <source>Stop this game?</source>
        <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
        <source>A game that is given up cannot be continued, but its score counts.</source>
        <translation>Una partida abandonada no se puede continuar, pero su puntuación cuenta.</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Mejores puntuaciones</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Esc vuelve atrás</translation>
    </message>
    <message>
        <source>Enter starts anew</source>
        <translation>Intro empieza de nuevo</translation>
    </message>
    <message>
        <source>Type your name, then press Enter</source>
        <translation>Escribe tu nombre y pulsa Intro</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>Sin bolas</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>The result is in the clipboard.</source>
        <translation>El resultado está en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>1976 arcade</source>
        <translation>Arcade de 1976</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Difficulty of new games</source>
        <translation>Dificultad de partidas nuevas</translation>
    </message>
    <message>
        <source>Players taking turns</source>
        <translation>Jugadores por turnos</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Show hints in the next game</source>
        <translation>Mostrar consejos en la próxima partida</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>No flashing</source>
        <translation>Sin destellos</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Velocidad del juego</translation>
    </message>
    <message>
        <source>Each speed has its own score tables. A game counts at the slowest speed that it used.</source>
        <translation>Cada velocidad tiene su clasificación. Una partida cuenta en la velocidad más lenta que haya usado.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>Velocidad con teclado</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Sensibilidad del ratón</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>A mark for each colour of brick</source>
        <translation>Una marca para cada color de ladrillo</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one. Delete leaves none.</source>
        <translation>Elige una tecla y pulsa la nueva. Supr la quita.</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Co-op partner</source>
        <translation>Compañero en cooperativo</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un bot</translation>
    </message>
</context>
<context>
    <name>StatusLabels</name>
    <message>
        <source>Score %1 : %2</source>
        <translation>Marcador %1 : %2</translation>
    </message>
    <message>
        <source>Level %1/%2</source>
        <translation>Nivel %1/%2</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Puntos %L1</translation>
    </message>
    <message>
        <source>High score %L1</source>
        <translation>Récord %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n spare ball(s)</source>
        <translation>
            <numerusform>%n bola de reserva</numerusform>
            <numerusform>%n bolas de reserva</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused: %1 resumes</source>
        <translation>Pausa: %1 reanuda</translation>
    </message>
    <message>
        <source>Replay: Esc leaves</source>
        <translation>Repetición: Esc sale</translation>
    </message>
    <message>
        <source>Autopilot: Esc leaves</source>
        <translation>Piloto automático: Esc sale</translation>
    </message>
    <message>
        <source>%1 or a click goes on</source>
        <translation>%1 o clic para seguir</translation>
    </message>
    <message>
        <source>%1 or a click serves</source>
        <translation>%1 o clic para sacar</translation>
    </message>
    <message>
        <source>Hold %1 to shoot</source>
        <translation>Mantén %1 para disparar</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>Prueba: Esc vuelve</translation>
    </message>
    <message>
        <source>Practice: %1 rewinds</source>
        <translation>Práctica: %1 rebobina</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 pausa</translation>
    </message>
    <message>
        <source>Practised: no score table</source>
        <translation>Práctica: sin clasificación</translation>
    </message>
    <message>
        <source>Practice: using the floor or %1 forfeits the score</source>
        <translation>Práctica: usar el suelo o %1 anula la puntuación</translation>
    </message>
    <message>
        <source>End of the replay: Enter shows it again, Esc leaves</source>
        <translation>Fin de la repetición: Intro la repite, Esc sale</translation>
    </message>
    <message>
        <source>The arrows choose, and Enter starts</source>
        <translation>Las flechas eligen e Intro empieza</translation>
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
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n ladrillo</numerusform>
            <numerusform>%n ladrillos</numerusform>
        </translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>advertencia: %1</translation>
    </message>
    <message>
        <source>warning: level %1 (%2): %3</source>
        <translation>advertencia: nivel %1 (%2): %3</translation>
    </message>
    <message>
        <source>Reads level files, and reports mistakes and bricks that no ball can reach.</source>
        <translation>Lee archivos de niveles e informa de errores y de ladrillos que ninguna bola alcanza.</translation>
    </message>
    <message>
        <source>A JSON pack, a brick map or an LBreakout set.</source>
        <translation>Un paquete JSON, un mapa de ladrillos o un conjunto de LBreakout.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Imprime el informe en JSON.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Falla también con advertencias.</translation>
    </message>
    <message>
        <source>Writes any level file as a JSON pack.</source>
        <translation>Convierte cualquier archivo de niveles en un paquete JSON.</translation>
    </message>
    <message>
        <source>The file to read, and the file to write.</source>
        <translation>El archivo de entrada y el de salida.</translation>
    </message>
    <message>
        <source>Draws a level as a PNG picture.</source>
        <translation>Dibuja un nivel como imagen PNG.</translation>
    </message>
    <message>
        <source>The level, counted from 1.</source>
        <translation>El nivel, contando desde 1.</translation>
    </message>
    <message>
        <source>Shows a replay, or verifies it.</source>
        <translation>Muestra una repetición o la verifica.</translation>
    </message>
    <message>
        <source>The replay.</source>
        <translation>La repetición.</translation>
    </message>
    <message>
        <source>Play the inputs again, without a window, and confirm the score.</source>
        <translation>Reproduce las entradas, sin ventana, y confirma la puntuación.</translation>
    </message>
    <message>
        <source>%1: verified: score %2 after %3</source>
        <translation>%1: verificada: %2 puntos tras %3</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>%1 de %2 partidas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>Bolas perdidas</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tiempo mediano</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Lets a bot play each level, and reports how it went.</source>
        <translation>Hace que un bot juegue cada nivel e informa del resultado.</translation>
    </message>
    <message>
        <source>Games for each level (20).</source>
        <translation>Partidas por nivel (20).</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>La misma semilla da las mismas partidas.</translation>
    </message>
    <message>
        <source>Threads to use (all cores).</source>
        <translation>Hilos que usar (todos los núcleos).</translation>
    </message>
    <message>
        <source>Write the first game as a replay.</source>
        <translation>Guarda la primera partida como repetición.</translation>
    </message>
    <message>
        <source>That is more than %L1 games; ask for fewer at a time.</source>
        <translation>Son más de %L1 partidas; pide menos cada vez.</translation>
    </message>
    <message>
        <source>Move the mouse, or hold %1 and %2.
Click or press %3 to serve.</source>
        <translation>Mueve el ratón o mantén %1 y %2.
Haz clic o pulsa %3 para sacar.</translation>
    </message>
    <message>
        <source>Left paddle: the mouse, or %1.
Right paddle: %2.</source>
        <translation>Pala izquierda: el ratón o %1.
Pala derecha: %2.</translation>
    </message>
    <message>
        <source>You are on the left: use the mouse, %1, or %2.</source>
        <translation>Juegas a la izquierda: usa el ratón, %1 o %2.</translation>
    </message>
    <message>
        <source>First to %1, two clear</source>
        <translation>A %1 puntos, con dos de ventaja</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Muro %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Tiempo: %1</translation>
    </message>
    <message>
        <source>No ball lost</source>
        <translation>Ninguna bola perdida</translation>
    </message>
    <message>
        <source>Balls lost: %1</source>
        <translation>Bolas perdidas: %1</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>The nearer to a tip the ball lands, the flatter it leaves.</source>
        <translation>Cuanto más cerca del extremo da la bola, más rasa sale.</translation>
    </message>
    <message>
        <source>Round capsules help. Spiked ones harm.</source>
        <translation>Las cápsulas redondas ayudan. Las de pinchos, no.</translation>
    </message>
    <message>
        <source>%1 pauses. Hold %2 to fast-forward.</source>
        <translation>%1 pausa. Mantén %2 para acelerar.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Duel: left paddle up</source>
        <translation>Duelo: subir pala izquierda</translation>
    </message>
    <message>
        <source>Duel: left paddle down</source>
        <translation>Duelo: bajar pala izquierda</translation>
    </message>
    <message>
        <source>Duel: right paddle up</source>
        <translation>Duelo: subir pala derecha</translation>
    </message>
    <message>
        <source>Duel: right paddle down</source>
        <translation>Duelo: bajar pala derecha</translation>
    </message>
    <message>
        <source>Serve or shoot</source>
        <translation>Sacar o disparar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Practice on or off</source>
        <translation>Activar o desactivar práctica</translation>
    </message>
    <message>
        <source>Fast-forward (hold)</source>
        <translation>Acelerar (mantener)</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(sin tecla)</translation>
    </message>
    <message>
        <source>Breakout with a level editor.

These verbs have a --help of their own:
%1</source>
        <translation>Un rompeladrillos con editor de niveles.

Estas órdenes tienen su propio --help:
%1</translation>
    </message>
    <message>
        <source>Play a brick map such as &quot;RRRR|BBBB&quot;.</source>
        <translation>Juega un mapa de ladrillos como &quot;RRRR|BBBB&quot;.</translation>
    </message>
    <message>
        <source>Let the autopilot play.</source>
        <translation>Deja jugar al piloto automático.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Abre el editor.</translation>
    </message>
    <message>
        <source>Give a file or --map, not both.</source>
        <translation>Indica un archivo o --map, no ambos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Partida del día %1</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Órbitas</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pirámides</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>Faroles</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>de brasas</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>del océano</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>del ocaso</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>de la pradera</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>de caramelo</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>de arcoíris</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>de la aurora</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>del rey</translation>
    </message>
    <message>
        <source>Citrus</source>
        <translation>de limón</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>de coral</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A generated level&apos;s name: its colours, then its shape, as in &quot;Ocean Waves&quot;.</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 x %1 cells</source>
        <translation>el mapa supera el límite de %1 x %1 celdas</translation>
    </message>
    <message>
        <source>the map is empty; it needs rows of bricks such as RRRR|BBBB</source>
        <translation>el mapa está vacío; necesita filas de ladrillos como RRRR|BBBB</translation>
    </message>
    <message>
        <source>%1 is not a brick symbol</source>
        <translation>%1 no es un símbolo de ladrillo</translation>
    </message>
    <message>
        <source>a shifted row holds at most %1 bricks</source>
        <translation>una fila desplazada admite como máximo %1 ladrillos</translation>
    </message>
    <message>
        <source>%1 is not a drop symbol</source>
        <translation>%1 no es un símbolo de cápsula</translation>
    </message>
    <message>
        <source>this drop lies outside the brick map</source>
        <translation>esta cápsula queda fuera del mapa de ladrillos</translation>
    </message>
    <message>
        <source>Breaks at the first hit.</source>
        <translation>Se rompe al primer golpe.</translation>
    </message>
    <message>
        <source>Regains a hit every 4 seconds, up to three.</source>
        <translation>Recupera un golpe cada 4 segundos, hasta tres.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>No brick.</source>
        <translation>Sin ladrillo.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cian</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Hard, one hit</source>
        <translation>Duro 1</translation>
    </message>
    <message>
        <source>A hard brick that is down to its last hit.</source>
        <translation>Un ladrillo duro al que le queda un golpe.</translation>
    </message>
    <message>
        <source>Hard, two hits</source>
        <translation>Duro 2</translation>
    </message>
    <message>
        <source>Cracks, and turns white with one hit left.</source>
        <translation>Se agrieta y se vuelve blanco cuando le queda un golpe.</translation>
    </message>
    <message>
        <source>Hard, three hits</source>
        <translation>Duro 3</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Solid but unseen until hit; then it takes three more.</source>
        <translation>Sólido, pero no se ve hasta golpearlo; luego aguanta tres golpes más.</translation>
    </message>
    <message>
        <source>Healing, one hit</source>
        <translation>Curativo 1</translation>
    </message>
    <message>
        <source>Healing, two hits</source>
        <translation>Curativo 2</translation>
    </message>
    <message>
        <source>Healing, three hits</source>
        <translation>Curativo 3</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosivo</translation>
    </message>
    <message>
        <source>Destroys its neighbours, and sets off other explosives.</source>
        <translation>Destruye a sus vecinos y detona otros explosivos.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Creciente</translation>
    </message>
    <message>
        <source>When it breaks, new bricks fill the empty cells around it.</source>
        <translation>Al romperse, nuevos ladrillos llenan las celdas vacías de alrededor.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it.</source>
        <translation>Solo lo rompe una bola de energía.</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>Caótico</translation>
    </message>
    <message>
        <source>Steel that sends the ball off in a random direction.</source>
        <translation>Acero que despide la bola en una dirección al azar.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Nothing breaks it.</source>
        <translation>Nada la rompe.</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>Suma puntos.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Sin cápsula</translation>
    </message>
    <message>
        <source>Nothing falls.</source>
        <translation>No cae nada.</translation>
    </message>
    <message>
        <source>200 points</source>
        <translation>200 puntos</translation>
    </message>
    <message>
        <source>500 points</source>
        <translation>500 puntos</translation>
    </message>
    <message>
        <source>1,000 points</source>
        <translation>1000 puntos</translation>
    </message>
    <message>
        <source>2,000 points</source>
        <translation>2000 puntos</translation>
    </message>
    <message>
        <source>5,000 points</source>
        <translation>5000 puntos</translation>
    </message>
    <message>
        <source>10,000 points</source>
        <translation>10.000 puntos</translation>
    </message>
    <message>
        <source>Gold rain</source>
        <translation>Lluvia de oro</translation>
    </message>
    <message>
        <source>Every brick without a drop lets 1,000 points fall.</source>
        <translation>Cada ladrillo sin cápsula suelta 1000 puntos.</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>Pala ancha</translation>
    </message>
    <message>
        <source>The paddle grows.</source>
        <translation>La pala crece.</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>Pala estrecha</translation>
    </message>
    <message>
        <source>The paddle shrinks.</source>
        <translation>La pala encoge.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vida extra</translation>
    </message>
    <message>
        <source>One more spare ball.</source>
        <translation>Una bola de reserva más.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Bola extra</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Otra bola sale de la pala.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>División</translation>
    </message>
    <message>
        <source>Every ball splits in two.</source>
        <translation>Cada bola se divide en dos.</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Pala pegajosa</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you serve.</source>
        <translation>Las bolas se pegan a la pala hasta que sacas.</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>Bola de energía</translation>
    </message>
    <message>
        <source>Flies through every brick but walls.</source>
        <translation>Atraviesa todos los ladrillos salvo las paredes.</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>Bola explosiva</translation>
    </message>
    <message>
        <source>Each brick that it hits explodes.</source>
        <translation>Cada ladrillo que toca explota.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Bola débil</translation>
    </message>
    <message>
        <source>Four hits in ten do no damage.</source>
        <translation>Cuatro de cada diez golpes no hacen daño.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>A floor keeps the balls in.</source>
        <translation>Un suelo impide que caigan las bolas.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Hold the serve key or button to shoot.</source>
        <translation>Mantén la tecla o el botón de saque para disparar.</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Bola lenta</translation>
    </message>
    <message>
        <source>Balls fly at their starting speed.</source>
        <translation>Las bolas van a su velocidad inicial.</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Bola rápida</translation>
    </message>
    <message>
        <source>Balls fly at top speed.</source>
        <translation>Las bolas van a la velocidad máxima.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Good capsules drift toward the paddle.</source>
        <translation>La pala atrae las cápsulas buenas.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Imán malo</translation>
    </message>
    <message>
        <source>Bad capsules drift toward the paddle.</source>
        <translation>La pala atrae las cápsulas malas.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelación</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>La pala no puede moverse.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Los ladrillos no se ven.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Balls rebound in random directions.</source>
        <translation>Las bolas rebotan en direcciones al azar.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>Pala fantasma</translation>
    </message>
    <message>
        <source>The paddle vanishes while it stands still.</source>
        <translation>La pala desaparece mientras está quieta.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Collects each falling good capsule twice, and discards the rest.</source>
        <translation>Recoge dos veces cada cápsula buena que cae y descarta el resto.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Every running effect, good or bad, lasts 7 seconds longer.</source>
        <translation>Cada efecto activo, bueno o malo, dura 7 segundos más.</translation>
    </message>
    <message>
        <source>Dispel</source>
        <translation>Disipar</translation>
    </message>
    <message>
        <source>Ends every running effect.</source>
        <translation>Termina todos los efectos activos.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>One of the others, at random.</source>
        <translation>Una de las otras, al azar.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Shows the invisible bricks.</source>
        <translation>Muestra los ladrillos invisibles.</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>Ablandar</translation>
    </message>
    <message>
        <source>Bricks that take several hits are left with one.</source>
        <translation>Los ladrillos de varios golpes se quedan con uno.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Contagio</translation>
    </message>
    <message>
        <source>Bricks beside an explosive become explosive.</source>
        <translation>Los ladrillos junto a un explosivo se vuelven explosivos.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Ends the level as if it were cleared.</source>
        <translation>Termina el nivel como si lo hubieras superado.</translation>
    </message>
    <message>
        <source>Aim line</source>
        <translation>Línea de mira</translation>
    </message>
    <message>
        <source>Shows where the ball will go.</source>
        <translation>Muestra adónde irá la bola.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Destroys all walled-in bricks, or else a few others.</source>
        <translation>Destruye todos los ladrillos emparedados o, si no hay, algunos otros.</translation>
    </message>
    <message>
        <source>the file ends in the middle of the level</source>
        <translation>el archivo termina a mitad del nivel</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was expected</source>
        <translation>se esperaba &quot;%1&quot;</translation>
    </message>
    <message>
        <source>row %1 is shorter than %2 characters</source>
        <translation>la fila %1 tiene menos de %2 caracteres</translation>
    </message>
    <message>
        <source>level %1, line %2: %3</source>
        <translation>nivel %1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1; it and the rest of the set are left out</source>
        <translation>%1; se omite junto con el resto del conjunto</translation>
    </message>
    <message>
        <source>the pack is past the limit of %L1 levels</source>
        <translation>el paquete supera el límite de %L1 niveles</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of %1 MiB; split it</source>
        <translation>el paquete superaría el límite de %1 MiB; divídelo</translation>
    </message>
    <message>
        <source>a comma before a closing bracket</source>
        <translation>una coma antes de un corchete o llave de cierre</translation>
    </message>
    <message>
        <source>a text is past the limit of %1 MiB</source>
        <translation>un texto supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; debe ser texto entre comillas</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number such as 1, without quotes</source>
        <translation>&quot;format&quot; debe ser un número entero como 1, sin comillas</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Brickbat; this one reads format %2</source>
        <translation>el archivo tiene el formato %1, de un Brickbat más reciente; este lee el formato %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>&quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>&quot;stagger&quot; must be true or false, without quotes</source>
        <translation>&quot;stagger&quot; debe ser true o false, sin comillas</translation>
    </message>
    <message>
        <source>&quot;bricks&quot; is missing</source>
        <translation>falta &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>a level must be an object such as {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</source>
        <translation>un nivel debe ser un objeto como {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>nivel %1: %2</translation>
    </message>
    <message>
        <source>the file needs &quot;levels&quot;, an array of at least one level, or &quot;bricks&quot;</source>
        <translation>el archivo necesita &quot;levels&quot;, una lista con al menos un nivel, o &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is won at once</source>
        <translation>No hay nada que romper, así que el nivel se gana al instante</translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) behind steel, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n ladrillo tras acero, en la fila %1, columna %2</numerusform>
            <numerusform>%n ladrillos tras acero, desde la fila %1, columna %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) walled in, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n ladrillo emparedado, en la fila %1, columna %2</numerusform>
            <numerusform>%n ladrillos emparedados, desde la fila %1, columna %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown; it is kept but has no effect</source>
        <translation>La clave &quot;%1&quot; es desconocida; se conserva, pero no tiene efecto</translation>
    </message>
    <message>
        <source>Further unknown keys: %L1</source>
        <translation>Otras claves desconocidas: %L1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paquete sin título</translation>
    </message>
    <message>
        <source>this is not a Brickbat replay or saved game</source>
        <translation>no es una repetición ni una partida guardada de Brickbat</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat</source>
        <translation>el archivo es de un Brickbat más reciente</translation>
    </message>
    <message>
        <source>the game parts from the record between %1 and %2, where the score is %3 and the record says %4</source>
        <translation>la partida se aparta de la grabación entre %1 y %2, donde la puntuación es %3 y la grabación dice %4</translation>
    </message>
    <message>
        <source>the file is damaged: it is cut short or holds an impossible value</source>
        <translation>el archivo está dañado: está incompleto o contiene un valor imposible</translation>
    </message>
    <message>
        <source>the file is damaged, and cannot be set aside</source>
        <translation>el archivo está dañado y no se puede apartar</translation>
    </message>
    <message>
        <source>the file is damaged, and was set aside as %1</source>
        <translation>el archivo está dañado y se ha apartado como %1</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat, and is left as it is</source>
        <translation>el archivo es de un Brickbat más reciente y se deja como está</translation>
    </message>
    <message>
        <source>another Brickbat keeps it locked</source>
        <translation>otro Brickbat lo tiene bloqueado</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>no se puede escribir (%1)</translation>
    </message>
    <message>
        <source>Replace in Level</source>
        <translation>Reemplazar en el nivel</translation>
    </message>
    <message>
        <source>Replace in Selection</source>
        <translation>Reemplazar en la selección</translation>
    </message>
    <message>
        <source>Kind to replace</source>
        <translation>Tipo que reemplazar</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Tipo nuevo</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Por</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>Reemplazar %1 por %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>it is from another version of Brickbat</source>
        <translation>es de otra versión de Brickbat</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>Abrir paquete</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Brickbat packs (*.json)</source>
        <translation>Paquetes de Brickbat (*.json)</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Guardar paquete</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>Abrir imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>Exportar nivel</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Shift</source>
        <translation>De&amp;splazar</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>Shift left</source>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Desplazar a la derecha</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>Pe&amp;gar como nivel nuevo</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Se&amp;leccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Voltear &amp;horizontalmente</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>&amp;Voltear verticalmente</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Ree&amp;mplazar…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>&amp;Nuevo paquete</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Level from &amp;Picture…</source>
        <translation>Nivel desde &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Export Level as PNG…</source>
        <translation>Exportar nivel como &amp;PNG…</translation>
    </message>
    <message>
        <source>&amp;Close Editor</source>
        <translation>Cerrar el &amp;editor</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>Añadir nivel</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>Duplicar nivel</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Añadir nivel</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>Duplicar &amp;nivel</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Eliminar nivel</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>&amp;Renombrar nivel</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>Generar nivel</translation>
    </message>
    <message>
        <source>&amp;Generate Level…</source>
        <translation>&amp;Generar nivel…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Mover antes</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Mover &amp;después</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>N&amp;ivel anterior</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Nivel &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Test Level</source>
        <translation>&amp;Probar nivel</translation>
    </message>
    <message>
        <source>&amp;Play Pack from Here</source>
        <translation>&amp;Jugar el paquete desde aquí</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Plays this level as it is now. Esc comes back.</source>
        <translation>Juega este nivel tal como está. Esc vuelve.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Filled Shapes</source>
        <translation>&amp;Formas rellenas</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are solid, or else outlines.</source>
        <translation>Los rectángulos y las elipses salen rellenos; si no, solo el contorno.</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>Simetría &amp;izquierda/derecha</translation>
    </message>
    <message>
        <source>Mirror Top and &amp;Bottom</source>
        <translation>&amp;Simetría arriba/abajo</translation>
    </message>
    <message>
        <source>&amp;Drops Layer</source>
        <translation>Ca&amp;pa de cápsulas</translation>
    </message>
    <message>
        <source>Go to &amp;Canvas</source>
        <translation>&amp;Ir al lienzo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Alejar</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>El portapapeles no contiene un nivel: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste as new level</source>
        <translation>Pegar como nivel nuevo</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases; Shift+click draws a line.</source>
        <translation>Arrastra para pintar. El botón derecho borra; Mayús+clic traza una línea.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Arrastra para borrar.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Arrastra de un extremo al otro.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Arrastra de esquina a esquina.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind.</source>
        <translation>Haz clic para rellenar una zona de un mismo tipo.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click a cell to paint with its kind. The middle button does so with any tool.</source>
        <translation>Haz clic en una celda para pintar con su tipo. El botón central lo hace con cualquier herramienta.</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Arrastra para seleccionar. Arrastra la selección para moverla.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Type the palette&apos;s symbols at the cursor. Esc returns to the brush.</source>
        <translation>Escribe los símbolos de la paleta en el cursor. Esc vuelve al pincel.</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>Borrar ladrillos</translation>
    </message>
    <message>
        <source>Erase drops</source>
        <translation>Borrar cápsulas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>tool: brick</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Resize grid</source>
        <translation>Redimensionar la cuadrícula</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Stagger rows</source>
        <translation>Filas alternadas</translation>
    </message>
    <message>
        <source>Every other row lies half a brick to the right.</source>
        <translation>Una de cada dos filas queda medio ladrillo a la derecha.</translation>
    </message>
    <message>
        <source>Random drops</source>
        <translation>Cápsulas al azar</translation>
    </message>
    <message>
        <source>The game scatters the drops, in place of any that you painted.</source>
        <translation>El juego reparte las cápsulas, en lugar de las que hayas pintado.</translation>
    </message>
    <message>
        <source>Level author</source>
        <translation>Autor del nivel</translation>
    </message>
    <message>
        <source>As the pack</source>
        <translation>El del paquete</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Levels in a row that share a world also share a backdrop.</source>
        <translation>Los niveles seguidos de un mismo mundo comparten fondo.</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Nombre del nivel</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>N&amp;ombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>Nombre del paquete</translation>
    </message>
    <message>
        <source>Pack author</source>
        <translation>Autor del paquete</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>Prueba: Esc vuelve</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana el ordenador</translation>
    </message>
    <message>
        <source>Left wins!</source>
        <translation>¡Gana la izquierda!</translation>
    </message>
    <message>
        <source>Right wins!</source>
        <translation>¡Gana la derecha!</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>¡Campaña completada!</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>¡Paquete completado!</translation>
    </message>
    <message>
        <source>The last wall has fallen. Thank you for playing.</source>
        <translation>Ha caído el último muro. Gracias por jugar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s) broken in %1</source>
        <translation>
            <numerusform>%Ln ladrillo roto en %1</numerusform>
            <numerusform>%Ln ladrillos rotos en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>won %1, lost %2</source>
        <translation>ganadas: %1, perdidas: %2</translation>
    </message>
    <message>
        <source>Practice games enter no score table.</source>
        <translation>Las partidas de práctica no entran en la clasificación.</translation>
    </message>
    <message>
        <source>the file is past the limit of %L1 JSON values, or of %L2 arrays and objects</source>
        <translation>el archivo supera el límite de %L1 valores JSON o de %L2 listas y objetos</translation>
    </message>
    <message>
        <source>A game is on</source>
        <translation>Hay una partida en curso</translation>
    </message>
    <message>
        <source>Practice is on</source>
        <translation>Práctica activada</translation>
    </message>
    <message>
        <source>One bounce off the floor, or one rewind,
keeps this game out of the score tables.
%1 turns practice off.</source>
        <translation>Un rebote en el suelo, o un rebobinado,
deja esta partida fuera de la clasificación.
%1 desactiva la práctica.</translation>
    </message>
    <message>
        <source>a JSON pack</source>
        <translation>un paquete JSON</translation>
    </message>
    <message>
        <source>a JSON file that is not a pack</source>
        <translation>un archivo JSON que no es un paquete</translation>
    </message>
    <message>
        <source>an LBreakout set</source>
        <translation>un conjunto de LBreakout</translation>
    </message>
    <message>
        <source>a replay or saved game</source>
        <translation>una repetición o partida guardada</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>una imagen PNG</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>un archivo de otro tipo</translation>
    </message>
    <message>
        <source>cannot be written: the folder is read-only</source>
        <translation>no se puede escribir: la carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or failing</source>
        <translation>no se puede escribir: el disco está lleno o falla</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow</source>
        <translation>un comentario, que JSON no permite</translation>
    </message>
    <message>
        <source>a code fence; remove the lines with backticks</source>
        <translation>un bloque de código; quita las líneas con acentos graves</translation>
    </message>
    <message>
        <source>single quotes; use double ones</source>
        <translation>comillas simples; usa comillas dobles</translation>
    </message>
    <message>
        <source>a no-break or wide space; use a plain one</source>
        <translation>un espacio duro o ancho; usa uno normal</translation>
    </message>
    <message>
        <source>curly quotes; use straight ones</source>
        <translation>comillas tipográficas; usa comillas rectas</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>no es JSON válido (%1)</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; stands twice in one object, so one of its values would be lost</source>
        <translation>la clave &quot;%1&quot; aparece dos veces en un objeto, así que se perdería uno de sus valores</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8; rename the file or its folder</source>
        <translation>el nombre no es UTF-8 válido; cambia el nombre del archivo o de su carpeta</translation>
    </message>
    <message>
        <source>this is %1, and is not written over; choose another name</source>
        <translation>es %1 y no se sobrescribe; elige otro nombre</translation>
    </message>
    <message>
        <source>this cell holds more than one symbol; commas, semicolons and tabs part cells, while bars and line breaks part rows</source>
        <translation>esta celda tiene más de un símbolo; las comas, los puntos y coma y los tabuladores separan celdas, y las barras y los saltos de línea separan filas</translation>
    </message>
    <message>
        <source>The separator that ends every row is read as an empty last column. Remove it, or write a dot after it</source>
        <translation>El separador al final de cada fila se lee como una última columna vacía. Quítalo, o escribe un punto detrás</translation>
    </message>
    <message>
        <source>The spaces that start every row are read as empty cells. Remove them, or write dots</source>
        <translation>Los espacios al principio de cada fila se leen como celdas vacías. Quítalos, o escribe puntos</translation>
    </message>
    <message>
        <source>The spaces between the symbols are read as empty cells. Remove them to close the gaps, or write dots to keep them</source>
        <translation>Los espacios entre los símbolos se leen como celdas vacías. Quítalos para cerrar los huecos, o escribe puntos para conservarlos</translation>
    </message>
    <message>
        <source>Spaces beside the bars are read as empty cells. To part rows, put one on both sides of every bar, or none; for empty cells, write dots</source>
        <translation>Los espacios junto a las barras se leen como celdas vacías. Para separar filas, pon uno a ambos lados de cada barra, o ninguno; para celdas vacías, escribe puntos</translation>
    </message>
    <message>
        <source>A blank line, or a bar that starts a line, is read as an empty row. Remove it, or write a dot for that row</source>
        <translation>Una línea en blanco, o una barra al principio de una línea, se lee como una fila vacía. Quítala, o escribe un punto para esa fila</translation>
    </message>
    <message>
        <source>this is %1, not a level file</source>
        <translation>es %1, no un archivo de niveles</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte-order mark</source>
        <translation>no es un archivo de texto, o es UTF-16 sin marca de orden de bytes</translation>
    </message>
    <message>
        <source>line %1: the text is not UTF-8; save the file as UTF-8</source>
        <translation>línea %1: el texto no es UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>this must be a map in quotes, or an array of rows</source>
        <translation>debe ser un mapa entre comillas, o una lista de filas</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 megapixels</source>
        <translation>la imagen supera el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>Hay %n advertencia más.</numerusform>
            <numerusform>Hay %n advertencias más.</numerusform>
        </translation>
    </message>
    <message>
        <source>the text ends before its quotes and brackets are closed</source>
        <translation>el texto termina antes de cerrar sus comillas y corchetes</translation>
    </message>
    <message>
        <source>a key without quotes</source>
        <translation>una clave sin comillas</translation>
    </message>
    <message>
        <source>a comma or a bracket is missing, or a quote inside a text lacks its backslash</source>
        <translation>falta una coma o un corchete, o a una comilla dentro de un texto le falta su barra invertida</translation>
    </message>
    <message>
        <source>a value that is neither a number, a text in quotes, true nor false</source>
        <translation>un valor que no es un número, un texto entre comillas, true ni false</translation>
    </message>
    <message>
        <source>this is a picture; the editor can make a level of it</source>
        <translation>es una imagen; el editor puede convertirla en un nivel</translation>
    </message>
    <message>
        <source>Snapshots only</source>
        <translation>Solo instantáneas</translation>
    </message>
    <message>
        <source>This Brickbat would play this part differently
from how it was recorded.</source>
        <translation>Este Brickbat jugaría esta parte de forma distinta
a como se grabó.</translation>
    </message>
    <message>
        <source>its levels are in &quot;%1&quot;, which is missing from its folder</source>
        <translation>sus niveles están en &quot;%1&quot;, que falta en su carpeta</translation>
    </message>
    <message>
        <source>the game has outgrown what a recording can hold</source>
        <translation>la partida ya no cabe en una grabación</translation>
    </message>
    <message>
        <source>this game has ended</source>
        <translation>esta partida ha terminado</translation>
    </message>
    <message>
        <source>Bonus round over</source>
        <translation>Fin de la ronda extra</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Aturdido</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>Objetivo fallido</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Tiros: %1</translation>
    </message>
    <message>
        <source>%1 is not a mark symbol</source>
        <translation>%1 no es un símbolo de marca</translation>
    </message>
    <message>
        <source>this mark lies outside the brick map</source>
        <translation>esta marca queda fuera del mapa de ladrillos</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>Errante</translation>
    </message>
    <message>
        <source>Wanders down the field, and turns the ball that hits it.</source>
        <translation>Baja vagando por el campo y desvía la bola que lo golpea.</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Halcón</translation>
    </message>
    <message>
        <source>Hovers, takes aim, and dives to stun the paddle.</source>
        <translation>Flota, apunta y se lanza para aturdir la pala.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Albañil</translation>
    </message>
    <message>
        <source>Flies to bricks that were broken, and lays them again.</source>
        <translation>Vuela hasta los ladrillos rotos y los repone.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Stays on its spawner, and fires bolts that stun the paddle.</source>
        <translation>Se queda en su nido y dispara proyectiles que aturden la pala.</translation>
    </message>
    <message>
        <source>The goal cannot be met: %1</source>
        <translation>El objetivo no se puede cumplir: %1</translation>
    </message>
    <message>
        <source>Targets are marked, but the goal is not to break them</source>
        <translation>Hay blancos marcados, pero el objetivo no es romperlos</translation>
    </message>
    <message>
        <source>Object %1 (%2): %3</source>
        <translation>Objeto %1 (%2): %3</translation>
    </message>
    <message>
        <source>it lies outside the field, or in the paddle&apos;s lane</source>
        <translation>está fuera del campo o en el carril de la pala</translation>
    </message>
    <message>
        <source>its path leaves the field, or enters the paddle&apos;s lane</source>
        <translation>su ruta sale del campo o entra en el carril de la pala</translation>
    </message>
    <message>
        <source>it is walled in</source>
        <translation>está emparedado</translation>
    </message>
    <message>
        <source>its other end lies outside the field</source>
        <translation>su otro extremo está fuera del campo</translation>
    </message>
    <message>
        <source>one of its ends lies in a brick that does not break</source>
        <translation>uno de sus extremos está en un ladrillo irrompible</translation>
    </message>
    <message>
        <source>it opens nothing</source>
        <translation>no abre nada</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot;</source>
        <translation>nada se llama &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is a gate that no switch opens</source>
        <translation>es una puerta que ningún interruptor abre</translation>
    </message>
    <message>
        <source>it is only in phases that no core starts</source>
        <translation>solo está en fases que ningún núcleo inicia</translation>
    </message>
    <message numerus="yes">
        <source>no ball can reach %n of its bricks</source>
        <translation>
            <numerusform>ninguna bola alcanza %n de sus ladrillos</numerusform>
            <numerusform>ninguna bola alcanza %n de sus ladrillos</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no boss core</source>
        <translation>no hay núcleo de jefe</translation>
    </message>
    <message>
        <source>no core can be hit in phase %1</source>
        <translation>no se puede golpear ningún núcleo en la fase %1</translation>
    </message>
    <message>
        <source>no brick is marked as a target</source>
        <translation>ningún ladrillo está marcado como blanco</translation>
    </message>
    <message>
        <source>no way leads to the top</source>
        <translation>ningún camino lleva arriba</translation>
    </message>
    <message>
        <source>no time is given to survive</source>
        <translation>no se indica cuánto hay que sobrevivir</translation>
    </message>
    <message>
        <source>a wall that nothing breaks lands too soon</source>
        <translation>un muro irrompible aterriza demasiado pronto</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>objeto %1: %2</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 objects</source>
        <translation>el nivel supera el límite de %1 objetos</translation>
    </message>
    <message>
        <source>the level&apos;s groups are past the limit of %L1 cells</source>
        <translation>los grupos del nivel superan el límite de %L1 celdas</translation>
    </message>
    <message>
        <source>it rides on something that rides on itself</source>
        <translation>va montado en algo que va montado en sí mismo</translation>
    </message>
    <message>
        <source>it would move at %L1 units a second, past the limit of %L2</source>
        <translation>se movería a %L1 unidades por segundo, más que el límite de %L2</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Bricks that move, turn or open as one.</source>
        <translation>Ladrillos que se mueven, giran o se abren a la vez.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that enters either end leaves the other, in the same direction.</source>
        <translation>La bola que entra por un extremo sale por el otro, en la misma dirección.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Rebotador</translation>
    </message>
    <message>
        <source>Kicks the ball away, faster.</source>
        <translation>Despide la bola con más velocidad.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>A ball that touches it opens everything of one name.</source>
        <translation>La bola que lo toca abre todo lo que tiene un nombre dado.</translation>
    </message>
    <message>
        <source>One-way plate</source>
        <translation>Placa de un sentido</translation>
    </message>
    <message>
        <source>Balls pass along its arrows, and bounce off the other side.</source>
        <translation>Las bolas pasan según sus flechas y rebotan en el otro lado.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Bends the balls inside it along its arrows.</source>
        <translation>Curva las bolas de su interior según sus flechas.</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Pozo de gravedad</translation>
    </message>
    <message>
        <source>Bends the balls inside it toward its middle.</source>
        <translation>Curva las bolas de su interior hacia su centro.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>Sends out enemies of one kind.</source>
        <translation>Suelta enemigos de un tipo.</translation>
    </message>
    <message>
        <source>Boss core</source>
        <translation>Núcleo de jefe</translation>
    </message>
    <message>
        <source>Takes many hits. Its health starts the phases.</source>
        <translation>Aguanta muchos golpes. Su salud inicia las fases.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>An optional prize, which a ball collects.</source>
        <translation>Un premio opcional que recoge la bola.</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>an object must be such as {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</source>
        <translation>un objeto debe ser como {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; debe ser %2</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>una lista de objetos</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no effect here; if it is Brickbat&apos;s, the file needs &quot;format&quot;: 2</source>
        <translation>La clave &quot;%1&quot; no tiene efecto aquí; si es de Brickbat, el archivo necesita &quot;format&quot;: 2</translation>
    </message>
    <message>
        <source>Switches and riders refer to it. Several objects may share one.</source>
        <translation>Lo usan los interruptores y lo que va montado. Varios objetos pueden compartirlo.</translation>
    </message>
    <message>
        <source>Of its middle, from the top left of the field.</source>
        <translation>De su centro, desde arriba a la izquierda del campo.</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Otro extremo</translation>
    </message>
    <message>
        <source>Where its other end stands.</source>
        <translation>Dónde está su otro extremo.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>How far it is across.</source>
        <translation>Cuánto mide de lado a lado.</translation>
    </message>
    <message>
        <source>Brick size</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>The width and height of each cell.</source>
        <translation>El ancho y el alto de cada celda.</translation>
    </message>
    <message>
        <source>Its length and breadth.</source>
        <translation>Su largo y su ancho.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>How far it is turned, clockwise.</source>
        <translation>Cuánto está girado, en sentido horario.</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>The name of what stops being solid.</source>
        <translation>El nombre de lo que deja de ser sólido.</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Abierto</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Para siempre</translation>
    </message>
    <message>
        <source>For how many seconds; 0 is for good.</source>
        <translation>Durante cuántos segundos; 0 es para siempre.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How hard it bends a ball. Below 0 it acts the other way.</source>
        <translation>Cuánto curva la bola. Bajo 0 actúa al revés.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>What comes out of it.</source>
        <translation>Lo que sale de él.</translation>
    </message>
    <message>
        <source>One every</source>
        <translation>Uno cada</translation>
    </message>
    <message>
        <source>The seconds between two enemies.</source>
        <translation>Los segundos entre dos enemigos.</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>How many of its enemies may live at once.</source>
        <translation>Cuántos de sus enemigos pueden vivir a la vez.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>How many it sends in all; 0 is no limit.</source>
        <translation>Cuántos suelta en total; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>The hits that it takes.</source>
        <translation>Los golpes que aguanta.</translation>
    </message>
    <message>
        <source>The shares of health at which the second, third and fourth phases start.</source>
        <translation>Las partes de salud con que empiezan las fases segunda, tercera y cuarta.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>The points that it goes through after its own place.</source>
        <translation>Los puntos por los que pasa tras su propio sitio.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Whether it goes round, to and fro, or only once.</source>
        <translation>Si da vueltas, va y viene o pasa una sola vez.</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <translation>Curvas suaves</translation>
    </message>
    <message>
        <source>Its path is a curve through the points.</source>
        <translation>Su ruta es una curva por los puntos.</translation>
    </message>
    <message>
        <source>Slow down at points</source>
        <translation>Frenar en los puntos</translation>
    </message>
    <message>
        <source>It comes gently to rest at each point.</source>
        <translation>Se detiene con suavidad en cada punto.</translation>
    </message>
    <message>
        <source>Orbit round</source>
        <translation>Orbita en</translation>
    </message>
    <message>
        <source>A point that it circles.</source>
        <translation>Un punto alrededor del que gira.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balanceo</translation>
    </message>
    <message>
        <source>How far it rocks to each side.</source>
        <translation>Cuánto se mece a cada lado.</translation>
    </message>
    <message>
        <source>One round takes</source>
        <translation>Una vuelta</translation>
    </message>
    <message>
        <source>The time of one round of its path, orbit and swing.</source>
        <translation>El tiempo de una vuelta de su ruta, órbita y balanceo.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>The share of a round that it has gone when the level starts.</source>
        <translation>La parte de una vuelta que ya lleva al empezar el nivel.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>Grados por segundo, en sentido horario.</translation>
    </message>
    <message>
        <source>Descends</source>
        <translation>Desciende</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Units a second. When a brick of it lands, a ball is lost.</source>
        <translation>Unidades por segundo. Si aterriza uno de sus ladrillos, se pierde una bola.</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>Montado en</translation>
    </message>
    <message>
        <source>The name of an object whose motion is added to its own.</source>
        <translation>El nombre de un objeto cuyo movimiento se suma al suyo.</translation>
    </message>
    <message>
        <source>Boss phases</source>
        <translation>Fases del jefe</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>Presente en</translation>
    </message>
    <message>
        <source>The phases in which it is there; in all, if none is given.</source>
        <translation>Las fases en que está; en todas, si no se indica ninguna.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>How fast its motion runs in each phase: 0 stands still, below 0 runs backward.</source>
        <translation>La rapidez de su movimiento en cada fase: 0 se para, bajo 0 va hacia atrás.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>What ends the level.</source>
        <translation>Lo que termina el nivel.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The time to survive, or else the time allowed; 0 is no limit.</source>
        <translation>El tiempo que sobrevivir o, si no, el permitido; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>The serves and returns allowed; 0 is no limit.</source>
        <translation>Los saques y devoluciones permitidos; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Bonus round</source>
        <translation>Ronda extra</translation>
    </message>
    <message>
        <source>Failing it costs no ball, and the game goes on.</source>
        <translation>Fallar no cuesta ninguna bola y la partida sigue.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shown before the first serve.</source>
        <translation>Se muestra antes del primer saque.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>The scenery behind it.</source>
        <translation>El paisaje que hay detrás.</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>As a percentage of the difficulty&apos;s.</source>
        <translation>Como porcentaje de la de la dificultad.</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Pala</translation>
    </message>
    <message>
        <source>Its width, as a percentage of the difficulty&apos;s.</source>
        <translation>Su ancho, como porcentaje del de la dificultad.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>The percentage of bricks that hide a random drop, beside any that are placed.</source>
        <translation>El porcentaje de ladrillos con una cápsula al azar, además de las colocadas.</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>Elegidas de</translation>
    </message>
    <message>
        <source>The symbols of the random drops; all, if none is given.</source>
        <translation>Los símbolos de las cápsulas al azar; todos, si no se indica ninguno.</translation>
    </message>
    <message>
        <source>Each serve brings</source>
        <translation>Cada saque da</translation>
    </message>
    <message>
        <source>The symbols of power-ups. Points and lives are left out.</source>
        <translation>Los símbolos de las mejoras. Se omiten puntos y vidas.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Break every brick</source>
        <translation>Rompe todos los ladrillos</translation>
    </message>
    <message>
        <source>Break the targets</source>
        <translation>Rompe los blancos</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>Derrota al jefe</translation>
    </message>
    <message>
        <source>Break through to the top</source>
        <translation>Ábrete paso hasta arriba</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevive</translation>
    </message>
    <message>
        <source>As the world</source>
        <translation>Como el mundo</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Ocaso</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Cumbres</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunas</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>true o false, sin comillas</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>two numbers such as [280, 120], each from %1 to %2</source>
        <translation>dos números como [280, 120], cada uno de %1 a %2</translation>
    </message>
    <message>
        <source>a list of places such as [[280, 120]], with numbers from %1 to %2</source>
        <translation>una lista de sitios como [[280, 120]], con números de %1 a %2</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>una lista de números de %1 a %2</translation>
    </message>
    <message>
        <source>the symbols of drops, in quotes</source>
        <translation>símbolos de cápsulas, entre comillas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 items</source>
        <translation>&quot;%1&quot; supera el límite de %2 elementos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>falta &quot;%1&quot;</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de: %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>If the goal is targets, only the bricks with this mark must go.</source>
        <translation>Si el objetivo son los blancos, solo hay que romper los ladrillos con esta marca.</translation>
    </message>
    <message>
        <source>A breakable brick of any kind takes this colour.</source>
        <translation>Un ladrillo rompible de cualquier tipo toma este color.</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>Gemas: %1 de %2</translation>
    </message>
    <message>
        <source>No object is chosen</source>
        <translation>Ningún objeto elegido</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Make Group from Selection</source>
        <translation>Crear grupo con la selección</translation>
    </message>
    <message>
        <source>Paint Inside Group</source>
        <translation>Pintar dentro del grupo</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>Añadir punto de ruta</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>Duplicar objeto</translation>
    </message>
    <message>
        <source>Next Handle</source>
        <translation>Siguiente tirador</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>Objeto siguiente</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>Objeto anterior</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Drag objects and their handles. Shift+click adds a path point; a double click paints inside a group.</source>
        <translation>Arrastra objetos y tiradores. Mayús+clic añade un punto de ruta; doble clic pinta dentro de un grupo.</translation>
    </message>
    <message>
        <source>Erase marks</source>
        <translation>Borrar marcas</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>Reproducir movimiento</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Painting inside: %1</source>
        <translation>Pintando dentro de: %1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>A group of walls. Drag a switch&apos;s wire onto it.</source>
        <translation>Un grupo de muros. Arrastra hasta él el cable de un interruptor.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Espacio exterior</translation>
    </message>
    <message>
        <source>Phases at health</source>
        <translation>Fases con salud</translation>
    </message>
    <message>
        <source>Centre on What It Rides</source>
        <translation>Centrar en su portador</translation>
    </message>
    <message>
        <source>the level&apos;s objects are too large: together past the limit of %1 fields</source>
        <translation>los objetos del nivel son demasiado grandes: juntos superan el límite de %1 campos</translation>
    </message>
    <message>
        <source>The bot: idle, novice, average (the default) or expert.</source>
        <translation>El bot: idle, novice, average (por defecto) o expert.</translation>
    </message>
    <message>
        <source>Give no help: no finale, sparks or assist capsules.</source>
        <translation>No dar ayuda: sin final, chispas ni cápsulas de ayuda.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Hold the right button, or %1, to pull the ball toward the paddle.</source>
        <translation>Mantén el botón derecho, o %1, para atraer la bola hacia la pala.</translation>
    </message>
    <message>
        <source>Last bricks: each return charges a strike</source>
        <translation>Últimos ladrillos: cada devolución carga un rayo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time %1, par %2</source>
        <translation>Tiempo %1, par %2</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 tries it again</source>
        <translation>%1 lo reintenta</translation>
    </message>
    <message>
        <source>Pull the ball (hold)</source>
        <translation>Atraer la bola (mantener)</translation>
    </message>
    <message>
        <source>Retry, or rewind in practice (hold)</source>
        <translation>Reintentar, o rebobinar en práctica (mantener)</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Bajo par</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Tiempo par</translation>
    </message>
    <message>
        <source>Set by the bots</source>
        <translation>Lo fijan los bots</translation>
    </message>
    <message>
        <source>The seconds to beat for a medal, on normal difficulty.</source>
        <translation>Los segundos que hay que batir para una medalla, en dificultad normal.</translation>
    </message>
    <message>
        <source>Whether the finale and other help come. Turn it off for a puzzle.</source>
        <translation>Si llegan el final y otras ayudas. Desactívalo para un rompecabezas.</translation>
    </message>
    <message>
        <source>Bank shot</source>
        <translation>Tiro con banda</translation>
    </message>
    <message>
        <source>Curve shot</source>
        <translation>Tiro con efecto</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Tras el muro</translation>
    </message>
    <message>
        <source>Narrow save</source>
        <translation>Salvada por poco</translation>
    </message>
    <message>
        <source>Clean finish</source>
        <translation>Remate limpio</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>Spare balls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>High score!</source>
        <translation>¡Récord!</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>A batir: %L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>A %1 puntos</translation>
    </message>
    <message>
        <source>Nothing hit: down to ×%1</source>
        <translation>Sin acierto: baja a ×%1</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>Mejor anterior</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>Aún no hay nada.</translation>
    </message>
    <message>
        <source>Score %L1, level %2</source>
        <translation>Puntuación %L1, nivel %2</translation>
    </message>
    <message>
        <source>Colour &amp;Marks</source>
        <translation>&amp;Marcas de color</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 continúa</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>récord %L1</translation>
    </message>
    <message>
        <source>fastest %1</source>
        <translation>mejor tiempo %1</translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 superados</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medalla</numerusform>
            <numerusform>%n medallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the boss of world %1 to come here.</source>
        <translation>Vence al jefe del mundo %1 para llegar aquí.</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n more level(s) before this one.</source>
        <translation>
            <numerusform>Supera antes %n nivel más.</numerusform>
            <numerusform>Supera antes %n niveles más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens with %1 gems, and you have %2.</source>
        <translation>Se abre con %1 gemas; tienes %2.</translation>
    </message>
    <message>
        <source>It opens when the last boss has fallen.</source>
        <translation>Se abre cuando cae el último jefe.</translation>
    </message>
    <message>
        <source>With run, and no file: play whole runs, picking perks at random.</source>
        <translation>Con run y sin archivo: jugar expediciones enteras, con ventajas al azar.</translation>
    </message>
    <message>
        <source>In runs, pick perks of this family whenever possible.</source>
        <translation>En las expediciones, elegir ventajas de esta familia siempre que se pueda.</translation>
    </message>
    <message>
        <source>Give files, or else --mode run. --family is only for runs; --level and --record are only for files.</source>
        <translation>Indica archivos o bien --mode run. --family es solo para expediciones; --level y --record, solo para archivos.</translation>
    </message>
    <message>
        <source>Runs won: %1/%2. Median time: %3</source>
        <translation>Expediciones ganadas: %1/%2. Tiempo mediano: %3</translation>
    </message>
    <message>
        <source>Blue: the mouse, %1 and %2, or a second controller. Gold: %3 and %4, or a controller.</source>
        <translation>Azul: ratón, %1 y %2, o segundo mando. Oro: %3 y %4, o un mando.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Ventajas</translation>
    </message>
    <message>
        <source>Start at once: classic, campaign, duel or run.</source>
        <translation>Empezar ya: classic, campaign, duel o run.</translation>
    </message>
    <message>
        <source>A run chooses its own levels.</source>
        <translation>Una expedición elige sus propios niveles.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Grado %1</translation>
    </message>
    <message>
        <source>Run won!</source>
        <translation>¡Expedición ganada!</translation>
    </message>
    <message>
        <source>Run over</source>
        <translation>Fin de la expedición</translation>
    </message>
    <message>
        <source>Now open: %1</source>
        <translation>Ya disponible: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Criatura</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Selva</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>The ball is faster</source>
        <translation>La bola es más rápida</translation>
    </message>
    <message>
        <source>The paddle is narrower</source>
        <translation>La pala es más estrecha</translation>
    </message>
    <message>
        <source>The boss is tougher</source>
        <translation>El jefe es más duro</translation>
    </message>
    <message>
        <source>A diver haunts every level</source>
        <translation>Un picador ronda cada nivel</translation>
    </message>
    <message>
        <source>Medals earn no rerolls</source>
        <translation>Las medallas no dan cambios</translation>
    </message>
    <message>
        <source>A turret guards every level</source>
        <translation>Una torreta guarda cada nivel</translation>
    </message>
    <message>
        <source>One ball fewer</source>
        <translation>Una bola menos</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Cooperativo</translation>
    </message>
    <message>
        <source>At each serve</source>
        <translation>En cada saque</translation>
    </message>
    <message>
        <source>At each return</source>
        <translation>En cada devolución</translation>
    </message>
    <message>
        <source>Every %1 returns</source>
        <translation>Cada %1 devoluciones</translation>
    </message>
    <message>
        <source>Every %1 bricks</source>
        <translation>Cada %1 ladrillos</translation>
    </message>
    <message>
        <source>Every %1 hits that break nothing</source>
        <translation>Cada %1 golpes que no rompen nada</translation>
    </message>
    <message>
        <source>Every %1 bounces off a wall</source>
        <translation>Cada %1 rebotes en una pared</translation>
    </message>
    <message>
        <source>Every %1 blasts</source>
        <translation>Cada %1 explosiones</translation>
    </message>
    <message>
        <source>At each capsule caught</source>
        <translation>Con cada cápsula atrapada</translation>
    </message>
    <message>
        <source>Every %1 capsules caught</source>
        <translation>Cada %1 cápsulas atrapadas</translation>
    </message>
    <message>
        <source>When any ball falls</source>
        <translation>Cuando cae una bola</translation>
    </message>
    <message>
        <source>At each named shot</source>
        <translation>Con cada tiro especial</translation>
    </message>
    <message>
        <source>Every %1 named shots</source>
        <translation>Cada %1 tiros especiales</translation>
    </message>
    <message>
        <source>Every %1 steps up of the multiplier</source>
        <translation>Cada %1 subidas del multiplicador</translation>
    </message>
    <message>
        <source>When a miss lowers the multiplier</source>
        <translation>Cuando un fallo baja el multiplicador</translation>
    </message>
    <message>
        <source>Every %1 shots</source>
        <translation>Cada %1 disparos</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>Cada %1 s</translation>
    </message>
    <message>
        <source>For each %L1 s of pulling</source>
        <translation>Por cada %L1 s de atracción</translation>
    </message>
    <message>
        <source>“%1” for %2 s</source>
        <translation>«%1» durante %2 s</translation>
    </message>
    <message>
        <source>you get “%1”</source>
        <translation>obtienes «%1»</translation>
    </message>
    <message>
        <source>the capsule “%1” falls</source>
        <translation>cae la cápsula «%1»</translation>
    </message>
    <message numerus="yes">
        <source>lightning blows up %n brick(s)</source>
        <translation>
            <numerusform>un rayo hace estallar %n ladrillo</numerusform>
            <numerusform>un rayo hace estallar %n ladrillos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bricks turn explosive</source>
        <translation>%1 ladrillos se vuelven explosivos</translation>
    </message>
    <message>
        <source>a ball splits in two</source>
        <translation>una bola se divide en dos</translation>
    </message>
    <message>
        <source>lightning breaks %1 bricks</source>
        <translation>un rayo rompe %1 ladrillos</translation>
    </message>
    <message>
        <source>a beam cuts across the field</source>
        <translation>un haz cruza el campo</translation>
    </message>
    <message>
        <source>a beam cuts straight up</source>
        <translation>un haz corta hacia arriba</translation>
    </message>
    <message numerus="yes">
        <source>the paddle fires %n shot(s)</source>
        <translation>
            <numerusform>la pala lanza %n disparo</numerusform>
            <numerusform>la pala lanza %n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>the ball turns to the nearest brick</source>
        <translation>la bola gira hacia el ladrillo más cercano</translation>
    </message>
    <message>
        <source>the pull is refilled</source>
        <translation>la atracción se recarga</translation>
    </message>
    <message>
        <source>%L1 points, times the multiplier</source>
        <translation>%L1 puntos por el multiplicador</translation>
    </message>
    <message>
        <source>Length of the pull</source>
        <translation>Duración de la atracción</translation>
    </message>
    <message>
        <source>Strength of the pull</source>
        <translation>Fuerza de la atracción</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Cápsulas</translation>
    </message>
    <message>
        <source>Speed of capsules</source>
        <translation>Velocidad de las cápsulas</translation>
    </message>
    <message>
        <source>Time to reload</source>
        <translation>Tiempo de recarga</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a perk&apos;s trigger, and its effect</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Expedición</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Petardo</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>Minador</translation>
    </message>
    <message>
        <source>Hot Ball</source>
        <translation>Bola ardiente</translation>
    </message>
    <message>
        <source>Booby Trap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Aftershock</source>
        <translation>Réplica</translation>
    </message>
    <message>
        <source>Parting Gift</source>
        <translation>Regalo de despedida</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelas</translation>
    </message>
    <message>
        <source>Hatchery</source>
        <translation>Criadero</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>Mitosis</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Metralla</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Pinball Wizard</source>
        <translation>As del pinball</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Taladro</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanza</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Estática</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Guadaña</translation>
    </message>
    <message>
        <source>Opening Cut</source>
        <translation>Primer corte</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Cincel</translation>
    </message>
    <message>
        <source>Crescendo</source>
        <translation>Crescendo</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Centinela</translation>
    </message>
    <message>
        <source>Salute</source>
        <translation>Salva de honor</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>Trazadora</translation>
    </message>
    <message>
        <source>Hair Trigger</source>
        <translation>Gatillo fácil</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Andanada</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Brazo largo</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Látigo</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>Teledirigida</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Rayo tractor</translation>
    </message>
    <message>
        <source>Dynamo</source>
        <translation>Dinamo</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Honda</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Hucha</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Piedra imán</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Subidón</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>Paracaídas</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Caja sorpresa</translation>
    </message>
    <message>
        <source>Picnic Rug</source>
        <translation>Mantel de pícnic</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Suministros</translation>
    </message>
    <message>
        <source>Broad Bat</source>
        <translation>Pala ancha</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Red de seguridad</translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation>Atrapamoscas</translation>
    </message>
    <message>
        <source>Growth Spurt</source>
        <translation>Estirón</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscopio</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>Frenos</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Siete vidas</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Cañón de cristal</translation>
    </message>
    <message>
        <source>Overdrive</source>
        <translation>Sobremarcha</translation>
    </message>
    <message>
        <source>High Stakes</source>
        <translation>Apuesta alta</translation>
    </message>
    <message>
        <source>Guillotine</source>
        <translation>Guillotina</translation>
    </message>
    <message>
        <source>Famine</source>
        <translation>Hambruna</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Peso muerto</translation>
    </message>
    <message>
        <source>Tantrum</source>
        <translation>Rabieta</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Cluster Bomb</source>
        <translation>Traca</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation>Ametralladora</translation>
    </message>
    <message>
        <source>Singularity</source>
        <translation>Singularidad</translation>
    </message>
    <message>
        <source>Cornucopia</source>
        <translation>Cornucopia</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Cañón de riel</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>Explosiones</translation>
    </message>
    <message>
        <source>Set off %1 blasts in one run</source>
        <translation>Provoca %1 explosiones en una expedición</translation>
    </message>
    <message>
        <source>Many balls</source>
        <translation>Muchas bolas</translation>
    </message>
    <message>
        <source>Let %1 balls fall in one run</source>
        <translation>Deja caer %1 bolas en una expedición</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforación</translation>
    </message>
    <message>
        <source>Break %1 bricks in one run</source>
        <translation>Rompe %1 ladrillos en una expedición</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>Fire %1 shots in one run</source>
        <translation>Haz %1 disparos en una expedición</translation>
    </message>
    <message>
        <source>Pull for %1 seconds in one run</source>
        <translation>Atrae durante %1 segundos en una expedición</translation>
    </message>
    <message>
        <source>Catch %1 capsules in one run</source>
        <translation>Atrapa %1 cápsulas en una expedición</translation>
    </message>
    <message>
        <source>Return the ball %1 times in one run</source>
        <translation>Devuelve la bola %1 veces en una expedición</translation>
    </message>
    <message>
        <source>Gambles</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Make %1 named shots in one run</source>
        <translation>Logra %1 tiros especiales en una expedición</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Jugadores: %1</translation>
    </message>
    <message>
        <source>Co-op with a bot</source>
        <translation>Coop. con un bot</translation>
    </message>
    <message>
        <source>Co-op for two</source>
        <translation>Coop. para dos</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Perks and a boss</source>
        <translation>Ventajas y un jefe</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Dificultad: %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>%1 more perks</source>
        <translation>%1 ventajas más</translation>
    </message>
</context>
<context>
    <name>editor::Arranger</name>
    <message>
        <source>Wire switch</source>
        <translation>Conectar interruptor</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>Mover objeto</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Añadir objeto</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>Eliminar objeto</translation>
    </message>
    <message>
        <source>Delete path point</source>
        <translation>Eliminar punto de ruta</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>Añadir punto de ruta</translation>
    </message>
</context>
<context>
    <name>editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Lienzo del nivel</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A drop needs a brick</source>
        <translation>Una cápsula necesita un ladrillo</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>Emparedado</translation>
    </message>
    <message>
        <source>Behind steel</source>
        <translation>Tras acero</translation>
    </message>
</context>
<context>
    <name>editor::CurvePanel</name>
    <message>
        <source>Difficulty curve</source>
        <translation>Curva de dificultad</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>Niveles jugados</translation>
    </message>
    <message>
        <source>%1: difficulty %2, median time %3</source>
        <translation>%1: dificultad %2, tiempo mediano %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Document</name>
    <message>
        <source>Delete level</source>
        <translation>Eliminar nivel</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>Mover nivel</translation>
    </message>
    <message>
        <source>Edit brick map</source>
        <translation>Editar el mapa de ladrillos</translation>
    </message>
    <message>
        <source>Edit drop map</source>
        <translation>Editar el mapa de cápsulas</translation>
    </message>
    <message>
        <source>Discard typed text</source>
        <translation>Descartar el texto escrito</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>No aplicado: %1</translation>
    </message>
</context>
<context>
    <name>editor::DocumentFile</name>
    <message>
        <source>This is an LBreakout set. Saving makes a JSON copy and leaves the set as it is.</source>
        <translation>Es un conjunto de LBreakout. Al guardar se crea una copia JSON y el conjunto queda como está.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program. Saving over it loses those changes.</source>
        <translation>Otro programa ha modificado «%1». Si lo sobrescribes, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. Save them?</source>
        <translation>«%1» tiene cambios sin guardar. ¿Guardarlos?</translation>
    </message>
    <message>
        <source>Level %1, brick map</source>
        <translation>Nivel %1, mapa de ladrillos</translation>
    </message>
    <message>
        <source>Level %1, drop map</source>
        <translation>Nivel %1, mapa de cápsulas</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>Descartar el texto</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>Guardar el resto</translation>
    </message>
    <message>
        <source>Typed text holds a mistake, so it is not part of the pack:

%1</source>
        <translation>El texto escrito tiene un error, así que no forma parte del paquete:

%1</translation>
    </message>
</context>
<context>
    <name>editor::DraftKeeper</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>El trabajo sin guardar no sobreviviría a un fallo. %1</translation>
    </message>
    <message>
        <source>Unsaved work was found but cannot be restored: %1

It is kept as %2</source>
        <translation>Hay trabajo sin guardar, pero no se puede restaurar: %1

Se conserva como %2</translation>
    </message>
    <message>
        <source>Brickbat ended with unsaved work on &quot;%1&quot; (%2). Restore it?</source>
        <translation>Brickbat se cerró con trabajo sin guardar en «%1» (%2). ¿Restaurarlo?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Preguntar luego</translation>
    </message>
</context>
<context>
    <name>editor::Easel</name>
    <message>
        <source>Make group</source>
        <translation>Crear grupo</translation>
    </message>
</context>
<context>
    <name>editor::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>Generar nivel</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>&amp;Otro</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
</context>
<context>
    <name>editor::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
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
        <translation>&amp;Mapa de ladrillos</translation>
    </message>
    <message>
        <source>Drop &amp;map</source>
        <translation>&amp;Mapa de cápsulas</translation>
    </message>
    <message>
        <source>Brick map</source>
        <translation>Mapa de ladrillos</translation>
    </message>
    <message>
        <source>Drop map</source>
        <translation>Mapa de cápsulas</translation>
    </message>
    <message>
        <source>Type or paste rows of bricks, such as RRRR|BBBB</source>
        <translation>Escribe o pega filas de ladrillos, como RRRR|BBBB</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>No aplicado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s) went with the bricks that were removed.</source>
        <translation>
            <numerusform>%n cápsula se fue con los ladrillos eliminados.</numerusform>
            <numerusform>%n cápsulas se fueron con los ladrillos eliminados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>This text fits the level now, but is not applied yet.</source>
        <translation>Este texto ya encaja en el nivel, pero aún no se ha aplicado.</translation>
    </message>
</context>
<context>
    <name>editor::NoticeBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>editor::PalettePanel</name>
    <message>
        <source>&amp;Bricks</source>
        <translation>&amp;Ladrillos</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>&amp;Drops</source>
        <translation>&amp;Cápsulas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Brick palette</source>
        <translation>Paleta de ladrillos</translation>
    </message>
    <message>
        <source>Drop palette</source>
        <translation>Paleta de cápsulas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símb.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <comment>name (symbol): description</comment>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
</context>
<context>
    <name>editor::PictureDialog</name>
    <message>
        <source>&amp;Keep the picture&apos;s proportions</source>
        <translation>&amp;Mantener las proporciones</translation>
    </message>
    <message>
        <source>Leave the &amp;background empty</source>
        <translation>Dejar el fondo &amp;vacío</translation>
    </message>
    <message>
        <source>Level from Picture</source>
        <translation>Nivel desde imagen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>Co&amp;lumnas</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Filas</translation>
    </message>
    <message>
        <source>Make black parts &amp;silver</source>
        <translation>Convertir el negro en &amp;plata</translation>
    </message>
</context>
<context>
    <name>editor::PlaytestPanel</name>
    <message>
        <source>Histogram of times</source>
        <translation>Histograma de tiempos</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The bots are models of players, not measured people.</source>
        <translation>Los bots son modelos de jugadores, no mediciones de personas.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Large, bright spots go last. Red rings never go.</source>
        <translation>Los puntos grandes y claros caen al final. Los anillos rojos, nunca.</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Típica</translation>
    </message>
    <message>
        <source>Watch a typical game</source>
        <translation>Ver una partida típica</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Watch the worst game</source>
        <translation>Ver la peor partida</translation>
    </message>
    <message>
        <source>Difficulty %L1 of 10</source>
        <translation>Dificultad %L1 de 10</translation>
    </message>
    <message>
        <source>%1% cleared, in %2</source>
        <translation>%1&#xa0;% superadas, en %2</translation>
    </message>
    <message>
        <source>Balls lost %L1, assists %L2</source>
        <translation>Bolas perdidas %L1, ayudas %L2</translation>
    </message>
    <message numerus="yes">
        <source>From %n game(s): the median time, and the balls and assists of one game.</source>
        <translation>
            <numerusform>De %n partida: el tiempo mediano, y las bolas y ayudas por partida.</numerusform>
            <numerusform>De %n partidas: el tiempo mediano, y las bolas y ayudas por partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3 cleared, %4 not</source>
        <translation>De %1 a %2: superadas %3, fallidas %4</translation>
    </message>
</context>
<context>
    <name>editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>A ball can reach every brick.</source>
        <translation>La bola puede alcanzar todos los ladrillos.</translation>
    </message>
</context>
<context>
    <name>editor::Selection</name>
    <message>
        <source>Move selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Voltear horizontalmente</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>editor::StatusLine</name>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n ladrillo</numerusform>
            <numerusform>%n ladrillos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to break</source>
        <translation>
            <numerusform>%n por romper</numerusform>
            <numerusform>%n por romper</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n cápsula</numerusform>
            <numerusform>%n cápsulas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Level commands</source>
        <translation>Órdenes de nivel</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
</TS>
