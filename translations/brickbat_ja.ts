<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Start</source>
        <translation>スタート(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Start s&amp;creen</source>
        <translation>タイトル画面(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>練習(&amp;R)</translation>
    </message>
    <message>
        <source>Scores and saved &amp;games…</source>
        <translation>スコアとセーブデータ(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>キャンペーン(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lassic</source>
        <translation>クラシック(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Duel…</source>
        <translation>対戦(&amp;D)…</translation>
    </message>
    <message>
        <source>Dail&amp;y game</source>
        <translation>今日のゲーム(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>ステージ(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>エディター(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Keys, bricks and power-ups</source>
        <translation>操作・ブロック・アイテム(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>オプション(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>ラン(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>ファイル名がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>引数「%1」は余分です。</translation>
    </message>
    <message>
        <source>Add --help to see how to call it.</source>
        <translation>--help を付けると使い方を表示します。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 の整数を指定してください。</translation>
    </message>
    <message>
        <source>--seed takes a whole number, 0 or more.</source>
        <translation>--seed には 0 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>出力を書き込めません (%1)</translation>
    </message>
</context>
<context>
    <name>BuildPage</name>
    <message>
        <source>Each trigger counts %1 times.</source>
        <translation>条件は %1 回分に数えます。</translation>
    </message>
</context>
<context>
    <name>ChoicePage</name>
    <message>
        <source>Risky: a faster ball, a narrower paddle</source>
        <translation>危険: 速いボールと狭いパドル</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>おだやか</translation>
    </message>
    <message>
        <source>The next perk counts twice</source>
        <translation>次のパークは 2 個分</translation>
    </message>
    <message>
        <source>One perk</source>
        <translation>パーク 1 個</translation>
    </message>
    <message>
        <source>You have it: it will act more often</source>
        <translation>所持中: 発動が増えます</translation>
    </message>
    <message>
        <source>Fuses: you also get %1</source>
        <translation>融合: %1 も手に入ります</translation>
    </message>
    <message>
        <source>Level %1 of %2: which way?</source>
        <translation>ステージ %1 / %2: どちらへ?</translation>
    </message>
    <message>
        <source>Pick a perk: it counts twice</source>
        <translation>パークを選択 (2 個分)</translation>
    </message>
    <message>
        <source>Pick a perk</source>
        <translation>パークを選択</translation>
    </message>
    <message>
        <source>Today&apos;s twist is %1. %2</source>
        <translation>今日のひねりは %1。%2</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>セーブして中断</translation>
    </message>
    <message>
        <source>Reroll (%1)</source>
        <translation>引き直す (%1)</translation>
    </message>
    <message>
        <source>Number %1 of its family. With %2, all act twice as often</source>
        <translation>同じ系統の %1 個目。%2 個ですべて発動 2 倍</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>7 ステージとボスに同じ持ち球で挑みます。ノーミスと目標タイム達成で、それぞれ引き直しが 1 回増えます。</translation>
    </message>
</context>
<context>
    <name>EditorDialog</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>ステージ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program.</source>
        <translation>「%1」は別のプログラムで変更されました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted or moved. Save to keep it.</source>
        <translation>「%1」は削除または移動されました。残すには保存してください。</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] – ステージエディター</translation>
    </message>
    <message numerus="yes">
        <source>The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.</source>
        <translation>
            <numerusform>グリッドは %1 列までなので、ブロック %n 個が切り捨てられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>切り捨てる</translation>
    </message>
    <message>
        <source>Level from picture</source>
        <translation>画像からステージを作成</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>オブジェクト(&amp;O)</translation>
    </message>
</context>
<context>
    <name>EndingPage</name>
    <message>
        <source>The Brickbat folds its wings, and the sky over eight worlds is clear. Somewhere below, a first firework goes up. Thank you for playing.</source>
        <translation>ブリックバットは翼をたたみ、八つの世界の空は晴れました。どこかで最初の花火が上がります。遊んでくれてありがとう。</translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>ボスラッシュ</translation>
    </message>
</context>
<context>
    <name>GameHost</name>
    <message>
        <source>Your longer game is kept under Scores, in Saved games.</source>
        <translation>進めていたゲームは、スコアの「セーブデータ」に残っています。</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>有利</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>不利</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>場合による</translation>
    </message>
    <message>
        <source>The paddle follows the pointer. The left button serves and shoots, and the right one pulls.</source>
        <translation>パドルはポインターに追従します。左ボタンでサーブと射撃、右ボタンで引き寄せます。</translation>
    </message>
    <message>
        <source>Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns practice on, and the shoulder buttons wind.</source>
        <translation>スティックか十字キーで移動、A でサーブ、トリガーで引き寄せ、Y でリトライ、Start で一時停止、Back で練習モード、ショルダーボタンで早送りと巻き戻し。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>狙う</translation>
    </message>
    <message>
        <source>Bends every ball toward the paddle. Tap it to curve a shot, or hold it to call a ball back. Hits refill it.</source>
        <translation>すべてのボールをパドルの方へ曲げます。軽く押すとカーブ、長押しで呼び戻し。ヒットで回復します。</translation>
    </message>
    <message>
        <source>Rises when your return hits something directly, off one wall or on a curve. It falls with time, and when a ball comes back without a hit.</source>
        <translation>打ち返した球が直接、壁 1 回、またはカーブで当たると上がります。時間がたつか、何にも当たらず戻ると下がります。</translation>
    </message>
    <message>
        <source>The last bricks glow. Each return then charges a strike of lightning, which lands with the ball&apos;s next hit.</source>
        <translation>最後のブロックが光ります。打ち返すたびに雷がたまり、次のヒットで落ちます。</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>Each level has three: for clearing it, for losing no ball, and for beating its par time.</source>
        <translation>各ステージに 3 個: クリア、ノーミス、目標タイム達成。</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Free software under the MIT licence</source>
        <translation>MIT ライセンスの自由ソフトウェア</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1: キー 1</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1: キー 2</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを押す</translation>
    </message>
</context>
<context>
    <name>LetterPad</name>
    <message>
        <source>Letters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Search packs, levels and authors</source>
        <translation>パック・ステージ・作者を検索</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1（作者: %2）</translation>
    </message>
    <message>
        <source>Order of packs</source>
        <translation>パックの並び順</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>短い順</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>やさしい順</translation>
    </message>
    <message>
        <source>By progress</source>
        <translation>進み具合順</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>No level here is still to be cleared.</source>
        <translation>未クリアのステージはありません。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open levels or a replay</source>
        <translation>ステージまたはリプレイを開く</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>プレイフィールド</translation>
    </message>
    <message>
        <source>%1

Quit anyway, and lose what could not be saved?</source>
        <translation>%1

保存できなかった内容は失われます。終了しますか？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>通しプレイ</translation>
    </message>
    <message>
        <source>All the levels in a row, on one stock of balls, for the score table.</source>
        <translation>全ステージを同じ持ち球で続けて遊び、スコア表に挑みます。</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>宝石 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>ボスラッシュ</translation>
    </message>
    <message>
        <source>All eight bosses, on one stock of balls.</source>
        <translation>八体のボスに同じ持ち球で挑みます。</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>おまけ</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 を遊ぶ</translation>
    </message>
</context>
<context>
    <name>PackListModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n ステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 クリア</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>最高 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>メダル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %L1/10</source>
        <translation>難しさ %L1/10</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Scores and saved games</source>
        <translation>スコアとセーブデータ</translation>
    </message>
    <message>
        <source>Export replay…</source>
        <translation>リプレイを書き出す…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>%1 · speed %2%</source>
        <translation>%1 · 速度 %2%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>リプレイを書き出す</translation>
    </message>
    <message>
        <source>Brickbat replays (*.brickbat)</source>
        <translation>Brickbat リプレイ (*.brickbat)</translation>
    </message>
    <message>
        <source>Delete this saved game for good?</source>
        <translation>このセーブデータを完全に削除しますか？</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>%1 · scoring %2</source>
        <translation>%1 · 採点方式 %2</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>もう一度見る</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Comes to whoever holds %1 and %2.</source>
        <translation>%1 と %2 をそろえると手に入ります。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Win a run to open harder tiers</source>
        <translation>ランに勝つと上のランクが開きます</translation>
    </message>
    <message>
        <source>The first tier</source>
        <translation>最初のランク</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>ランを始める</translation>
    </message>
    <message>
        <source>Perks open: %1 of %2</source>
        <translation>解放済み: %1 / %2</translation>
    </message>
    <message>
        <source>Locked. %1; your best is %2.</source>
        <translation>未解放。%1。最高記録は %2。</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>7 ステージとボスに同じ持ち球で挑みます。ノーミスと目標タイム達成で、それぞれ引き直しが 1 回増えます。</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Choose your opponent.</source>
        <translation>対戦相手を選んでください。</translation>
    </message>
    <message>
        <source>Brick wall: on</source>
        <translation>ブロックの壁: あり</translation>
    </message>
    <message>
        <source>Brick wall: off</source>
        <translation>ブロックの壁: なし</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>セーブして中断</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Place %1. Your name:</source>
        <translation>%1 位！ 名前:</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Start from level %1</source>
        <translation>ステージ %1 から始める</translation>
    </message>
    <message>
        <source>Stop this game?</source>
        <translation>このゲームを終了しますか？</translation>
    </message>
    <message>
        <source>A game that is given up cannot be continued, but its score counts.</source>
        <translation>あきらめたゲームは再開できませんが、スコアは記録されます。</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Esc で戻る</translation>
    </message>
    <message>
        <source>Enter starts anew</source>
        <translation>Enter でもう一度</translation>
    </message>
    <message>
        <source>Type your name, then press Enter</source>
        <translation>名前を入力して Enter を押します</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>ボール切れ</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>The result is in the clipboard.</source>
        <translation>結果をクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>モダン</translation>
    </message>
    <message>
        <source>1976 arcade</source>
        <translation>1976 年アーケード</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Difficulty of new games</source>
        <translation>新しいゲームの難易度</translation>
    </message>
    <message>
        <source>Players taking turns</source>
        <translation>交代で遊ぶ人数</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Show hints in the next game</source>
        <translation>次のゲームでヒントを表示</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>No flashing</source>
        <translation>点滅なし</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>ゲーム速度</translation>
    </message>
    <message>
        <source>Each speed has its own score tables. A game counts at the slowest speed that it used.</source>
        <translation>ランキングは速度ごとに分かれます。プレイ中に使った最も遅い速度で記録されます。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>キー移動の速さ</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>マウス感度</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>キーを初期設定に戻す</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>A mark for each colour of brick</source>
        <translation>ブロックの色ごとに印を付ける</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one. Delete leaves none.</source>
        <translation>キーを選んで新しいキーを押します。Delete で解除。</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>アクセシビリティ</translation>
    </message>
    <message>
        <source>Co-op partner</source>
        <translation>協力プレイの相手</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>ボット</translation>
    </message>
</context>
<context>
    <name>StatusLabels</name>
    <message>
        <source>Score %1 : %2</source>
        <translation>スコア %1 : %2</translation>
    </message>
    <message>
        <source>Level %1/%2</source>
        <translation>ステージ %1/%2</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>スコア %L1</translation>
    </message>
    <message>
        <source>High score %L1</source>
        <translation>最高 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n spare ball(s)</source>
        <translation>
            <numerusform>残り %n 球</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused: %1 resumes</source>
        <translation>一時停止中: %1 で再開</translation>
    </message>
    <message>
        <source>Replay: Esc leaves</source>
        <translation>リプレイ: Esc で終了</translation>
    </message>
    <message>
        <source>Autopilot: Esc leaves</source>
        <translation>自動プレイ: Esc で終了</translation>
    </message>
    <message>
        <source>%1 or a click goes on</source>
        <translation>%1 かクリックで次へ</translation>
    </message>
    <message>
        <source>%1 or a click serves</source>
        <translation>%1 かクリックでサーブ</translation>
    </message>
    <message>
        <source>Hold %1 to shoot</source>
        <translation>%1 長押しでショット</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>テスト: Esc で戻る</translation>
    </message>
    <message>
        <source>Practice: %1 rewinds</source>
        <translation>練習: %1 で巻き戻し</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 で一時停止</translation>
    </message>
    <message>
        <source>Practised: no score table</source>
        <translation>練習: ランキング対象外</translation>
    </message>
    <message>
        <source>Practice: using the floor or %1 forfeits the score</source>
        <translation>練習: 床か %1 を使うと記録されません</translation>
    </message>
    <message>
        <source>End of the replay: Enter shows it again, Esc leaves</source>
        <translation>リプレイ終了: Enter でもう一度、Esc で戻る</translation>
    </message>
    <message>
        <source>The arrows choose, and Enter starts</source>
        <translation>矢印で選び、Enter で決定</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2、%3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n ステージ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>ブロック %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>warning: level %1 (%2): %3</source>
        <translation>警告: ステージ %1（%2）: %3</translation>
    </message>
    <message>
        <source>Reads level files, and reports mistakes and bricks that no ball can reach.</source>
        <translation>ステージファイルを読み、誤りやボールの届かないブロックを報告します。</translation>
    </message>
    <message>
        <source>A JSON pack, a brick map or an LBreakout set.</source>
        <translation>JSON パック、ブロックマップ、または LBreakout のセット。</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>レポートを JSON で出力します。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>警告も失敗として扱います。</translation>
    </message>
    <message>
        <source>Writes any level file as a JSON pack.</source>
        <translation>ステージファイルを JSON パックに変換します。</translation>
    </message>
    <message>
        <source>The file to read, and the file to write.</source>
        <translation>入力ファイルと出力ファイル。</translation>
    </message>
    <message>
        <source>Draws a level as a PNG picture.</source>
        <translation>ステージを PNG 画像にします。</translation>
    </message>
    <message>
        <source>The level, counted from 1.</source>
        <translation>ステージ番号（1 から）。</translation>
    </message>
    <message>
        <source>Shows a replay, or verifies it.</source>
        <translation>リプレイを再生または検証します。</translation>
    </message>
    <message>
        <source>The replay.</source>
        <translation>リプレイファイル。</translation>
    </message>
    <message>
        <source>Play the inputs again, without a window, and confirm the score.</source>
        <translation>ウィンドウを開かずに入力を再現し、スコアを確認します。</translation>
    </message>
    <message>
        <source>%1: verified: score %2 after %3</source>
        <translation>%1: 検証済み: スコア %2、時間 %3</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>%1 / %2 ゲーム</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>アシスト</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>時間の中央値</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Lets a bot play each level, and reports how it went.</source>
        <translation>ボットに各ステージをプレイさせ、結果を報告します。</translation>
    </message>
    <message>
        <source>Games for each level (20).</source>
        <translation>ステージごとのゲーム数（20）。</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>同じシードなら同じゲームになります。</translation>
    </message>
    <message>
        <source>Threads to use (all cores).</source>
        <translation>使用するスレッド数（全コア）。</translation>
    </message>
    <message>
        <source>Write the first game as a replay.</source>
        <translation>最初のゲームをリプレイとして書き出します。</translation>
    </message>
    <message>
        <source>That is more than %L1 games; ask for fewer at a time.</source>
        <translation>%L1 ゲームを超えています。一度に行う数を減らしてください。</translation>
    </message>
    <message>
        <source>Move the mouse, or hold %1 and %2.
Click or press %3 to serve.</source>
        <translation>マウスか %1・%2 で移動。
クリックか %3 でサーブ。</translation>
    </message>
    <message>
        <source>Left paddle: the mouse, or %1.
Right paddle: %2.</source>
        <translation>左パドル: マウスか %1
右パドル: %2</translation>
    </message>
    <message>
        <source>You are on the left: use the mouse, %1, or %2.</source>
        <translation>あなたは左側です。マウス、%1、%2 で操作。</translation>
    </message>
    <message>
        <source>First to %1, two clear</source>
        <translation>%1 点先取（2 点差が必要）</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>第 %1 の壁</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>ステージ %1 / %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>タイム: %1</translation>
    </message>
    <message>
        <source>No ball lost</source>
        <translation>ノーミス</translation>
    </message>
    <message>
        <source>Balls lost: %1</source>
        <translation>ミス: %1</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>The nearer to a tip the ball lands, the flatter it leaves.</source>
        <translation>パドルの端に当てるほど、浅い角度で飛びます。</translation>
    </message>
    <message>
        <source>Round capsules help. Spiked ones harm.</source>
        <translation>丸いカプセルは味方。トゲ付きには注意。</translation>
    </message>
    <message>
        <source>%1 pauses. Hold %2 to fast-forward.</source>
        <translation>%1 で一時停止。%2 長押しで早送り。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Duel: left paddle up</source>
        <translation>対戦: 左パドルを上へ</translation>
    </message>
    <message>
        <source>Duel: left paddle down</source>
        <translation>対戦: 左パドルを下へ</translation>
    </message>
    <message>
        <source>Duel: right paddle up</source>
        <translation>対戦: 右パドルを上へ</translation>
    </message>
    <message>
        <source>Duel: right paddle down</source>
        <translation>対戦: 右パドルを下へ</translation>
    </message>
    <message>
        <source>Serve or shoot</source>
        <translation>サーブ／ショット</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Practice on or off</source>
        <translation>練習のオン／オフ</translation>
    </message>
    <message>
        <source>Fast-forward (hold)</source>
        <translation>早送り（長押し）</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>（キーなし）</translation>
    </message>
    <message>
        <source>Breakout with a level editor.

These verbs have a --help of their own:
%1</source>
        <translation>ステージエディター付きのブロック崩し。

次のコマンドにはそれぞれ --help があります:
%1</translation>
    </message>
    <message>
        <source>Play a brick map such as &quot;RRRR|BBBB&quot;.</source>
        <translation>&quot;RRRR|BBBB&quot; のようなブロックマップをプレイします。</translation>
    </message>
    <message>
        <source>Let the autopilot play.</source>
        <translation>自動でプレイさせます。</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>エディターを開きます。</translation>
    </message>
    <message>
        <source>Give a file or --map, not both.</source>
        <translation>ファイルと --map は同時に指定できません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>今日のゲーム %1</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>アーチ</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>キルト</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>灯籠</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>ハチの巣</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>残り火</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>夕焼け</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>キャンディ</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>オーロラ</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>王家</translation>
    </message>
    <message>
        <source>Citrus</source>
        <translation>シトラス</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>サンゴ</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A generated level&apos;s name: its colours, then its shape, as in &quot;Ocean Waves&quot;.</extracomment>
        <translation>%1の%2</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 x %1 cells</source>
        <translation>マップが上限の %1 x %1 マスを超えています</translation>
    </message>
    <message>
        <source>the map is empty; it needs rows of bricks such as RRRR|BBBB</source>
        <translation>マップが空です。RRRR|BBBB のようなブロックの行が必要です</translation>
    </message>
    <message>
        <source>%1 is not a brick symbol</source>
        <translation>%1 はブロックの記号ではありません</translation>
    </message>
    <message>
        <source>a shifted row holds at most %1 bricks</source>
        <translation>ずらした行に置けるブロックは %1 個までです</translation>
    </message>
    <message>
        <source>%1 is not a drop symbol</source>
        <translation>%1 はアイテムの記号ではありません</translation>
    </message>
    <message>
        <source>this drop lies outside the brick map</source>
        <translation>このアイテムはブロックマップの外にあります</translation>
    </message>
    <message>
        <source>Breaks at the first hit.</source>
        <translation>1 回で壊れます。</translation>
    </message>
    <message>
        <source>Regains a hit every 4 seconds, up to three.</source>
        <translation>4 秒ごとに耐久が 1 回復します（最大 3）。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>No brick.</source>
        <translation>ブロックなし。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>シアン</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>茶</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Hard, one hit</source>
        <translation>ハード 1</translation>
    </message>
    <message>
        <source>A hard brick that is down to its last hit.</source>
        <translation>あと 1 回で壊れるハードブロック。</translation>
    </message>
    <message>
        <source>Hard, two hits</source>
        <translation>ハード 2</translation>
    </message>
    <message>
        <source>Cracks, and turns white with one hit left.</source>
        <translation>ひびが入り、残り 1 回で白くなります。</translation>
    </message>
    <message>
        <source>Hard, three hits</source>
        <translation>ハード 3</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Solid but unseen until hit; then it takes three more.</source>
        <translation>当たるまで見えません。その後さらに 3 回で壊れます。</translation>
    </message>
    <message>
        <source>Healing, one hit</source>
        <translation>再生 1</translation>
    </message>
    <message>
        <source>Healing, two hits</source>
        <translation>再生 2</translation>
    </message>
    <message>
        <source>Healing, three hits</source>
        <translation>再生 3</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Destroys its neighbours, and sets off other explosives.</source>
        <translation>周りのブロックを壊し、ほかの爆弾を誘爆させます。</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>増殖</translation>
    </message>
    <message>
        <source>When it breaks, new bricks fill the empty cells around it.</source>
        <translation>壊れると、周りの空きマスに新しいブロックが現れます。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>鋼鉄</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it.</source>
        <translation>エネルギーボールでしか壊せません。</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>カオス鋼</translation>
    </message>
    <message>
        <source>Steel that sends the ball off in a random direction.</source>
        <translation>ボールをランダムな方向へはね返す鋼鉄。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Nothing breaks it.</source>
        <translation>決して壊れません。</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>スコアが増えます。</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>アイテムなし</translation>
    </message>
    <message>
        <source>Nothing falls.</source>
        <translation>何も落ちません。</translation>
    </message>
    <message>
        <source>200 points</source>
        <translation>200 点</translation>
    </message>
    <message>
        <source>500 points</source>
        <translation>500 点</translation>
    </message>
    <message>
        <source>1,000 points</source>
        <translation>1,000 点</translation>
    </message>
    <message>
        <source>2,000 points</source>
        <translation>2,000 点</translation>
    </message>
    <message>
        <source>5,000 points</source>
        <translation>5,000 点</translation>
    </message>
    <message>
        <source>10,000 points</source>
        <translation>10,000 点</translation>
    </message>
    <message>
        <source>Gold rain</source>
        <translation>黄金の雨</translation>
    </message>
    <message>
        <source>Every brick without a drop lets 1,000 points fall.</source>
        <translation>アイテムのないブロックがすべて 1,000 点を落とします。</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>ワイドパドル</translation>
    </message>
    <message>
        <source>The paddle grows.</source>
        <translation>パドルが伸びます。</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>ショートパドル</translation>
    </message>
    <message>
        <source>The paddle shrinks.</source>
        <translation>パドルが縮みます。</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>1UP</translation>
    </message>
    <message>
        <source>One more spare ball.</source>
        <translation>残りのボールが 1 つ増えます。</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>追加ボール</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>パドルからボールがもう 1 つ出ます。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Every ball splits in two.</source>
        <translation>すべてのボールが 2 つに分かれます。</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>キャッチパドル</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you serve.</source>
        <translation>サーブするまでボールがパドルにくっつきます。</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>エネルギーボール</translation>
    </message>
    <message>
        <source>Flies through every brick but walls.</source>
        <translation>壁以外のブロックを貫通します。</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>爆発ボール</translation>
    </message>
    <message>
        <source>Each brick that it hits explodes.</source>
        <translation>当たったブロックが爆発します。</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>弱体ボール</translation>
    </message>
    <message>
        <source>Four hits in ten do no damage.</source>
        <translation>10 回に 4 回はダメージを与えません。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>バリア</translation>
    </message>
    <message>
        <source>A floor keeps the balls in.</source>
        <translation>床がボールの落下を防ぎます。</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Hold the serve key or button to shoot.</source>
        <translation>サーブのキーかボタンを長押しして撃ちます。</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>スローボール</translation>
    </message>
    <message>
        <source>Balls fly at their starting speed.</source>
        <translation>ボールが最初の速さになります。</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>高速ボール</translation>
    </message>
    <message>
        <source>Balls fly at top speed.</source>
        <translation>ボールが最高速になります。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>マグネット</translation>
    </message>
    <message>
        <source>Good capsules drift toward the paddle.</source>
        <translation>有利なカプセルをパドルに引き寄せます。</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>呪いのマグネット</translation>
    </message>
    <message>
        <source>Bad capsules drift toward the paddle.</source>
        <translation>不利なカプセルをパドルに引き寄せます。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>パドルが動かなくなります。</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>暗闇</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>ブロックが見えなくなります。</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>カオス</translation>
    </message>
    <message>
        <source>Balls rebound in random directions.</source>
        <translation>ボールがランダムな方向にはね返ります。</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>ゴーストパドル</translation>
    </message>
    <message>
        <source>The paddle vanishes while it stands still.</source>
        <translation>止まっている間、パドルが消えます。</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>Collects each falling good capsule twice, and discards the rest.</source>
        <translation>落下中の有利なカプセルを 2 回ずつ獲得し、残りは消します。</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>時間延長</translation>
    </message>
    <message>
        <source>Every running effect, good or bad, lasts 7 seconds longer.</source>
        <translation>発動中の効果が、有利・不利を問わず 7 秒延びます。</translation>
    </message>
    <message>
        <source>Dispel</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Ends every running effect.</source>
        <translation>発動中の効果をすべて消します。</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>おたのしみ</translation>
    </message>
    <message>
        <source>One of the others, at random.</source>
        <translation>ほかのどれかがランダムに発動します。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>Shows the invisible bricks.</source>
        <translation>透明ブロックが見えるようになります。</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>軟化</translation>
    </message>
    <message>
        <source>Bricks that take several hits are left with one.</source>
        <translation>硬いブロックが 1 回で壊れるようになります。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>爆弾拡散</translation>
    </message>
    <message>
        <source>Bricks beside an explosive become explosive.</source>
        <translation>爆弾の隣のブロックが爆弾になります。</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Ends the level as if it were cleared.</source>
        <translation>クリア扱いでステージを終えます。</translation>
    </message>
    <message>
        <source>Aim line</source>
        <translation>照準ライン</translation>
    </message>
    <message>
        <source>Shows where the ball will go.</source>
        <translation>ボールの進む先を表示します。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>Destroys all walled-in bricks, or else a few others.</source>
        <translation>壁に囲まれたブロックをすべて壊します。なければほかを数個壊します。</translation>
    </message>
    <message>
        <source>the file ends in the middle of the level</source>
        <translation>ファイルがステージの途中で終わっています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was expected</source>
        <translation>&quot;%1&quot; が必要です</translation>
    </message>
    <message>
        <source>row %1 is shorter than %2 characters</source>
        <translation>%1 行目が %2 文字より短くなっています</translation>
    </message>
    <message>
        <source>level %1, line %2: %3</source>
        <translation>ステージ %1、%2 行目: %3</translation>
    </message>
    <message>
        <source>%1; it and the rest of the set are left out</source>
        <translation>%1。これ以降のステージは読み込みません</translation>
    </message>
    <message>
        <source>the pack is past the limit of %L1 levels</source>
        <translation>パックが上限の %L1 ステージを超えています</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of %1 MiB; split it</source>
        <translation>パックが上限の %1 MiB を超えます。分割してください</translation>
    </message>
    <message>
        <source>a comma before a closing bracket</source>
        <translation>閉じ括弧の前にカンマがあります</translation>
    </message>
    <message>
        <source>a text is past the limit of %1 MiB</source>
        <translation>上限の %1 MiB を超えるテキストがあります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; は引用符で囲んだテキストにしてください</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number such as 1, without quotes</source>
        <translation>&quot;format&quot; は 1 のような整数（引用符なし）にしてください</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Brickbat; this one reads format %2</source>
        <translation>新しい Brickbat の形式 %1 のファイルです。このバージョンが読めるのは形式 %2 です</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>&quot;%1&quot;、%2</translation>
    </message>
    <message>
        <source>&quot;stagger&quot; must be true or false, without quotes</source>
        <translation>&quot;stagger&quot; は true か false（引用符なし）にしてください</translation>
    </message>
    <message>
        <source>&quot;bricks&quot; is missing</source>
        <translation>&quot;bricks&quot; がありません</translation>
    </message>
    <message>
        <source>a level must be an object such as {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</source>
        <translation>ステージは {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;} のようなオブジェクトにしてください</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>ステージ %1: %2</translation>
    </message>
    <message>
        <source>the file needs &quot;levels&quot;, an array of at least one level, or &quot;bricks&quot;</source>
        <translation>ファイルには &quot;levels&quot;（1 つ以上のステージの配列）か &quot;bricks&quot; が必要です</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is won at once</source>
        <translation>壊すものがないため、すぐにクリアになります</translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) behind steel, starting at row %1, column %2</source>
        <translation>
            <numerusform>鋼鉄に囲まれたブロックが %n 個（%1 行 %2 列から）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) walled in, starting at row %1, column %2</source>
        <translation>
            <numerusform>壁に囲まれたブロックが %n 個（%1 行 %2 列から）</numerusform>
        </translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown; it is kept but has no effect</source>
        <translation>キー &quot;%1&quot; は不明です。保持されますが効果はありません</translation>
    </message>
    <message>
        <source>Further unknown keys: %L1</source>
        <translation>その他の不明なキー: %L1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>キッズ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>ふたりで対戦</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>無題のパック</translation>
    </message>
    <message>
        <source>this is not a Brickbat replay or saved game</source>
        <translation>Brickbat のリプレイでもセーブデータでもありません</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat</source>
        <translation>新しいバージョンの Brickbat のファイルです</translation>
    </message>
    <message>
        <source>the game parts from the record between %1 and %2, where the score is %3 and the record says %4</source>
        <translation>%1 から %2 の間で記録と食い違います。スコアは %3 ですが、記録では %4 です</translation>
    </message>
    <message>
        <source>the file is damaged: it is cut short or holds an impossible value</source>
        <translation>ファイルが壊れています。途中で切れているか、ありえない値を含んでいます</translation>
    </message>
    <message>
        <source>the file is damaged, and cannot be set aside</source>
        <translation>ファイルが壊れており、退避もできません</translation>
    </message>
    <message>
        <source>the file is damaged, and was set aside as %1</source>
        <translation>ファイルが壊れているため、%1 として退避しました</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat, and is left as it is</source>
        <translation>新しいバージョンの Brickbat のファイルのため、変更しません</translation>
    </message>
    <message>
        <source>another Brickbat keeps it locked</source>
        <translation>別の Brickbat がロックしています</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>読み込めません（%1）</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>ファイルが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>書き込めません（%1）</translation>
    </message>
    <message>
        <source>Replace in Level</source>
        <translation>ステージ内で置換</translation>
    </message>
    <message>
        <source>Replace in Selection</source>
        <translation>選択範囲内で置換</translation>
    </message>
    <message>
        <source>Kind to replace</source>
        <translation>置換する種類</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>新しい種類</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置換前(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>置換後(&amp;W)</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 を %2 に置換</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>it is from another version of Brickbat</source>
        <translation>別のバージョンの Brickbat のものです</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>パックを開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Brickbat packs (*.json)</source>
        <translation>Brickbat パック (*.json)</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>パックを保存</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>画像を開く</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>ステージを書き出す</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>&amp;Shift</source>
        <translation>ずらす(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左へ(&amp;L)</translation>
    </message>
    <message>
        <source>Shift left</source>
        <translation>左へずらす</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右へ(&amp;R)</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>右へずらす</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上へ(&amp;U)</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>上へずらす</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下へ(&amp;D)</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>下へずらす</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>新しいステージとして貼り付け(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>左右反転(&amp;F)</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>上下反転(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>新しいパック(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Level from &amp;Picture…</source>
        <translation>画像からステージを作成(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export Level as PNG…</source>
        <translation>ステージを PNG で書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close Editor</source>
        <translation>エディターを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>ステージを追加</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>ステージを複製</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>ステージを追加(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>ステージを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>ステージを削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>ステージ名を変更(&amp;R)</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>ステージを生成</translation>
    </message>
    <message>
        <source>&amp;Generate Level…</source>
        <translation>ステージを生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>後ろへ移動(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>前のステージ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>次のステージ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Test Level</source>
        <translation>ステージをテスト(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play Pack from Here</source>
        <translation>ここからパックをプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Plays this level as it is now. Esc comes back.</source>
        <translation>このステージを今の状態でプレイします。Esc で戻ります。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Filled Shapes</source>
        <translation>図形を塗りつぶす(&amp;F)</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are solid, or else outlines.</source>
        <translation>長方形と楕円の中を塗ります。オフでは輪郭だけになります。</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>左右対称(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Top and &amp;Bottom</source>
        <translation>上下対称(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Drops Layer</source>
        <translation>アイテムレイヤー(&amp;D)</translation>
    </message>
    <message>
        <source>Go to &amp;Canvas</source>
        <translation>キャンバスへ移動(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>ウィンドウに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>クリップボードにステージがありません: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Paste as new level</source>
        <translation>新しいステージとして貼り付け</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases; Shift+click draws a line.</source>
        <translation>ドラッグで描画、右ボタンで消去、Shift+クリックで直線。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>ドラッグで消去します。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>端から端までドラッグします。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>角から角までドラッグします。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind.</source>
        <translation>クリックで同じ種類の範囲を塗りつぶします。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click a cell to paint with its kind. The middle button does so with any tool.</source>
        <translation>クリックしたマスの種類で描きます。中ボタンならどのツールでも使えます。</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>ドラッグで選択し、選択範囲のドラッグで移動します。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>文字入力</translation>
    </message>
    <message>
        <source>Type the palette&apos;s symbols at the cursor. Esc returns to the brush.</source>
        <translation>カーソル位置にパレットの記号を入力します。Esc でブラシに戻ります。</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>ブロックを消去</translation>
    </message>
    <message>
        <source>Erase drops</source>
        <translation>アイテムを消去</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>tool: brick</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Resize grid</source>
        <translation>グリッドのサイズ変更</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Stagger rows</source>
        <translation>行を互い違いに</translation>
    </message>
    <message>
        <source>Every other row lies half a brick to the right.</source>
        <translation>1 行おきにブロック半分だけ右へずらします。</translation>
    </message>
    <message>
        <source>Random drops</source>
        <translation>ランダムアイテム</translation>
    </message>
    <message>
        <source>The game scatters the drops, in place of any that you painted.</source>
        <translation>描いたアイテムの代わりに、ゲームがアイテムを配置します。</translation>
    </message>
    <message>
        <source>Level author</source>
        <translation>ステージの作者</translation>
    </message>
    <message>
        <source>As the pack</source>
        <translation>パックと同じ</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Levels in a row that share a world also share a backdrop.</source>
        <translation>同じワールドの連続するステージは背景も同じになります。</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>ステージ名</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>パック名</translation>
    </message>
    <message>
        <source>Pack author</source>
        <translation>パックの作者</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>テスト: Esc で戻る</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>コンピューターの勝ち</translation>
    </message>
    <message>
        <source>Left wins!</source>
        <translation>左の勝ち！</translation>
    </message>
    <message>
        <source>Right wins!</source>
        <translation>右の勝ち！</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>引き分け！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 の勝ち！</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>キャンペーン制覇！</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>パック制覇！</translation>
    </message>
    <message>
        <source>The last wall has fallen. Thank you for playing.</source>
        <translation>最後の壁が崩れました。遊んでくれてありがとう！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s) broken in %1</source>
        <translation>
            <numerusform>%1 で %Ln 個のブロックを破壊</numerusform>
        </translation>
    </message>
    <message>
        <source>won %1, lost %2</source>
        <translation>%1 勝 %2 敗</translation>
    </message>
    <message>
        <source>Practice games enter no score table.</source>
        <translation>練習はランキングに載りません。</translation>
    </message>
    <message>
        <source>the file is past the limit of %L1 JSON values, or of %L2 arrays and objects</source>
        <translation>ファイルが上限（JSON の値 %L1 個、または配列とオブジェクト %L2 個）を超えています</translation>
    </message>
    <message>
        <source>A game is on</source>
        <translation>ゲーム中です</translation>
    </message>
    <message>
        <source>Practice is on</source>
        <translation>練習がオンです</translation>
    </message>
    <message>
        <source>One bounce off the floor, or one rewind,
keeps this game out of the score tables.
%1 turns practice off.</source>
        <translation>床で一度でも跳ね返るか巻き戻すと、
このゲームはランキングに載りません。
%1 で練習をオフにします。</translation>
    </message>
    <message>
        <source>a JSON pack</source>
        <translation>JSON パック</translation>
    </message>
    <message>
        <source>a JSON file that is not a pack</source>
        <translation>パックではない JSON ファイル</translation>
    </message>
    <message>
        <source>an LBreakout set</source>
        <translation>LBreakout のセット</translation>
    </message>
    <message>
        <source>a replay or saved game</source>
        <translation>リプレイまたはセーブデータ</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>別の種類のファイル</translation>
    </message>
    <message>
        <source>cannot be written: the folder is read-only</source>
        <translation>書き込めません: フォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or failing</source>
        <translation>書き込めません: ディスクがいっぱいか、故障しています</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow</source>
        <translation>JSON では使えないコメントがあります</translation>
    </message>
    <message>
        <source>a code fence; remove the lines with backticks</source>
        <translation>コードブロックです。バッククォートの行を削除してください</translation>
    </message>
    <message>
        <source>single quotes; use double ones</source>
        <translation>一重引用符です。二重引用符を使ってください</translation>
    </message>
    <message>
        <source>a no-break or wide space; use a plain one</source>
        <translation>ノーブレークスペースか全角スペースです。半角スペースを使ってください</translation>
    </message>
    <message>
        <source>curly quotes; use straight ones</source>
        <translation>曲がった引用符です。まっすぐな引用符を使ってください</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>正しい JSON ではありません (%1)</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; stands twice in one object, so one of its values would be lost</source>
        <translation>キー &quot;%1&quot; が同じオブジェクトに 2 回あるため、片方の値が失われます</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8; rename the file or its folder</source>
        <translation>名前が正しい UTF-8 ではありません。ファイルかフォルダーの名前を変えてください</translation>
    </message>
    <message>
        <source>this is %1, and is not written over; choose another name</source>
        <translation>これは%1なので上書きしません。別の名前を選んでください</translation>
    </message>
    <message>
        <source>this cell holds more than one symbol; commas, semicolons and tabs part cells, while bars and line breaks part rows</source>
        <translation>このセルには記号が複数あります。セルはカンマ、セミコロン、タブで、行は縦棒か改行で区切ります</translation>
    </message>
    <message>
        <source>The separator that ends every row is read as an empty last column. Remove it, or write a dot after it</source>
        <translation>各行の末尾の区切り文字は、空の最終列として読まれます。削除するか、後ろにピリオドを書いてください</translation>
    </message>
    <message>
        <source>The spaces that start every row are read as empty cells. Remove them, or write dots</source>
        <translation>各行の先頭のスペースは空のセルとして読まれます。削除するか、ピリオドを書いてください</translation>
    </message>
    <message>
        <source>The spaces between the symbols are read as empty cells. Remove them to close the gaps, or write dots to keep them</source>
        <translation>記号の間のスペースは空のセルとして読まれます。詰めるなら削除し、残すならピリオドを書いてください</translation>
    </message>
    <message>
        <source>Spaces beside the bars are read as empty cells. To part rows, put one on both sides of every bar, or none; for empty cells, write dots</source>
        <translation>縦棒の隣のスペースは空のセルとして読まれます。行の区切りなら、すべての縦棒の両側に 1 つずつ入れるか、入れないでください。空のセルにはピリオドを書きます</translation>
    </message>
    <message>
        <source>A blank line, or a bar that starts a line, is read as an empty row. Remove it, or write a dot for that row</source>
        <translation>空行や行頭の縦棒は空の行として読まれます。削除するか、その行にピリオドを書いてください</translation>
    </message>
    <message>
        <source>this is %1, not a level file</source>
        <translation>これは%1で、ステージのファイルではありません</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte-order mark</source>
        <translation>テキストファイルではないか、BOM のない UTF-16 です</translation>
    </message>
    <message>
        <source>line %1: the text is not UTF-8; save the file as UTF-8</source>
        <translation>%1 行目: テキストが UTF-8 ではありません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>this must be a map in quotes, or an array of rows</source>
        <translation>引用符で囲んだマップか、行の配列でなければなりません</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 megapixels</source>
        <translation>画像が上限の %1 メガピクセルを超えています</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>ほかに %n 件の警告があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>the text ends before its quotes and brackets are closed</source>
        <translation>引用符や括弧が閉じられる前にテキストが終わっています</translation>
    </message>
    <message>
        <source>a key without quotes</source>
        <translation>キーが引用符で囲まれていません</translation>
    </message>
    <message>
        <source>a comma or a bracket is missing, or a quote inside a text lacks its backslash</source>
        <translation>カンマか括弧が足りないか、テキスト内の引用符にバックスラッシュがありません</translation>
    </message>
    <message>
        <source>a value that is neither a number, a text in quotes, true nor false</source>
        <translation>数値、引用符付きテキスト、true、false のいずれでもない値です</translation>
    </message>
    <message>
        <source>this is a picture; the editor can make a level of it</source>
        <translation>これは画像です。エディターでステージにできます</translation>
    </message>
    <message>
        <source>Snapshots only</source>
        <translation>スナップショットのみ</translation>
    </message>
    <message>
        <source>This Brickbat would play this part differently
from how it was recorded.</source>
        <translation>この Brickbat では、この部分が
記録とは違う展開になります。</translation>
    </message>
    <message>
        <source>its levels are in &quot;%1&quot;, which is missing from its folder</source>
        <translation>ステージは &quot;%1&quot; にありますが、同じフォルダーに見つかりません</translation>
    </message>
    <message>
        <source>the game has outgrown what a recording can hold</source>
        <translation>ゲームが記録できる大きさを超えました</translation>
    </message>
    <message>
        <source>this game has ended</source>
        <translation>このゲームは終了しています</translation>
    </message>
    <message>
        <source>Bonus round over</source>
        <translation>ボーナスステージ終了</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>フェーズ %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>スタン</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>目標失敗</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>ショット: %1</translation>
    </message>
    <message>
        <source>%1 is not a mark symbol</source>
        <translation>%1 はマークの記号ではありません</translation>
    </message>
    <message>
        <source>this mark lies outside the brick map</source>
        <translation>このマークはブロックマップの外にあります</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>ドリフター</translation>
    </message>
    <message>
        <source>Wanders down the field, and turns the ball that hits it.</source>
        <translation>フィールドを漂い降り、当たったボールの向きを変えます。</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>ダイバー</translation>
    </message>
    <message>
        <source>Hovers, takes aim, and dives to stun the paddle.</source>
        <translation>浮遊して狙いを定め、急降下してパドルをスタンさせます。</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>ビルダー</translation>
    </message>
    <message>
        <source>Flies to bricks that were broken, and lays them again.</source>
        <translation>壊れたブロックへ飛び、積み直します。</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲台</translation>
    </message>
    <message>
        <source>Stays on its spawner, and fires bolts that stun the paddle.</source>
        <translation>出現口にとどまり、パドルをスタンさせる弾を撃ちます。</translation>
    </message>
    <message>
        <source>The goal cannot be met: %1</source>
        <translation>目標を達成できません: %1</translation>
    </message>
    <message>
        <source>Targets are marked, but the goal is not to break them</source>
        <translation>ターゲットがありますが、目標はその破壊ではありません</translation>
    </message>
    <message>
        <source>Object %1 (%2): %3</source>
        <translation>オブジェクト %1 (%2): %3</translation>
    </message>
    <message>
        <source>it lies outside the field, or in the paddle&apos;s lane</source>
        <translation>フィールドの外かパドルの通り道にあります</translation>
    </message>
    <message>
        <source>its path leaves the field, or enters the paddle&apos;s lane</source>
        <translation>経路がフィールドの外かパドルの通り道に入ります</translation>
    </message>
    <message>
        <source>it is walled in</source>
        <translation>壁に囲まれています</translation>
    </message>
    <message>
        <source>its other end lies outside the field</source>
        <translation>もう一方の端がフィールドの外にあります</translation>
    </message>
    <message>
        <source>one of its ends lies in a brick that does not break</source>
        <translation>端の一つが壊れないブロックの中にあります</translation>
    </message>
    <message>
        <source>it opens nothing</source>
        <translation>何も開きません</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前のものがありません</translation>
    </message>
    <message>
        <source>it is a gate that no switch opens</source>
        <translation>どのスイッチでも開かないゲートです</translation>
    </message>
    <message>
        <source>it is only in phases that no core starts</source>
        <translation>どのコアも開始しないフェーズにしか現れません</translation>
    </message>
    <message numerus="yes">
        <source>no ball can reach %n of its bricks</source>
        <translation>
            <numerusform>%n 個のブロックにボールが届きません</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no boss core</source>
        <translation>ボスのコアがありません</translation>
    </message>
    <message>
        <source>no core can be hit in phase %1</source>
        <translation>フェーズ %1 ではコアに当てられません</translation>
    </message>
    <message>
        <source>no brick is marked as a target</source>
        <translation>ターゲットのブロックがありません</translation>
    </message>
    <message>
        <source>no way leads to the top</source>
        <translation>最上部への道がありません</translation>
    </message>
    <message>
        <source>no time is given to survive</source>
        <translation>耐える時間が指定されていません</translation>
    </message>
    <message>
        <source>a wall that nothing breaks lands too soon</source>
        <translation>壊れない壁が早く着地しすぎます</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>オブジェクト %1: %2</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 objects</source>
        <translation>オブジェクトが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>the level&apos;s groups are past the limit of %L1 cells</source>
        <translation>グループが上限の %L1 セルを超えています</translation>
    </message>
    <message>
        <source>it rides on something that rides on itself</source>
        <translation>自分自身に乗っているものに乗っています</translation>
    </message>
    <message>
        <source>it would move at %L1 units a second, past the limit of %L2</source>
        <translation>毎秒 %L1 単位で動くことになり、上限の %L2 を超えます</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Bricks that move, turn or open as one.</source>
        <translation>一体で動き、回り、開くブロック。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>A ball that enters either end leaves the other, in the same direction.</source>
        <translation>一方に入ったボールは同じ向きでもう一方から出ます。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>バンパー</translation>
    </message>
    <message>
        <source>Kicks the ball away, faster.</source>
        <translation>ボールを加速してはじきます。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>A ball that touches it opens everything of one name.</source>
        <translation>ボールが触れると、同じ名前のものがすべて開きます。</translation>
    </message>
    <message>
        <source>One-way plate</source>
        <translation>一方通行プレート</translation>
    </message>
    <message>
        <source>Balls pass along its arrows, and bounce off the other side.</source>
        <translation>ボールは矢印の向きに通り抜け、反対側では跳ね返ります。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Bends the balls inside it along its arrows.</source>
        <translation>中のボールを矢印の向きに曲げます。</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>重力井戸</translation>
    </message>
    <message>
        <source>Bends the balls inside it toward its middle.</source>
        <translation>中のボールを中心へ曲げます。</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>出現口</translation>
    </message>
    <message>
        <source>Sends out enemies of one kind.</source>
        <translation>一種類の敵を送り出します。</translation>
    </message>
    <message>
        <source>Boss core</source>
        <translation>ボスのコア</translation>
    </message>
    <message>
        <source>Takes many hits. Its health starts the phases.</source>
        <translation>何度も当てる必要があります。体力でフェーズが始まります。</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>An optional prize, which a ball collects.</source>
        <translation>ボールで集める任意のごほうび。</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>an object must be such as {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</source>
        <translation>オブジェクトは {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]} のように書きます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; に必要な値: %2</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>オブジェクトのリスト</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no effect here; if it is Brickbat&apos;s, the file needs &quot;format&quot;: 2</source>
        <translation>キー &quot;%1&quot; はここでは無効です。Brickbat のキーなら、ファイルに &quot;format&quot;: 2 が必要です</translation>
    </message>
    <message>
        <source>Switches and riders refer to it. Several objects may share one.</source>
        <translation>スイッチや乗るものが参照します。複数で同じ名前にできます。</translation>
    </message>
    <message>
        <source>Of its middle, from the top left of the field.</source>
        <translation>フィールド左上から見た中心の位置。</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>もう一方の端</translation>
    </message>
    <message>
        <source>Where its other end stands.</source>
        <translation>もう一方の端の位置。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>How far it is across.</source>
        <translation>端から端までの幅。</translation>
    </message>
    <message>
        <source>Brick size</source>
        <translation>ブロックの大きさ</translation>
    </message>
    <message>
        <source>The width and height of each cell.</source>
        <translation>各セルの幅と高さ。</translation>
    </message>
    <message>
        <source>Its length and breadth.</source>
        <translation>長さと幅。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far it is turned, clockwise.</source>
        <translation>時計回りの回転量。</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>開くもの</translation>
    </message>
    <message>
        <source>The name of what stops being solid.</source>
        <translation>通れるようになるものの名前。</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>開く時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>ずっと</translation>
    </message>
    <message>
        <source>For how many seconds; 0 is for good.</source>
        <translation>秒数。0 はずっと。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>How hard it bends a ball. Below 0 it acts the other way.</source>
        <translation>ボールを曲げる強さ。0 未満は逆向きです。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>What comes out of it.</source>
        <translation>出てくるもの。</translation>
    </message>
    <message>
        <source>One every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The seconds between two enemies.</source>
        <translation>敵が出る間隔の秒数。</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>同時に</translation>
    </message>
    <message>
        <source>How many of its enemies may live at once.</source>
        <translation>同時に存在できる敵の数。</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>How many it sends in all; 0 is no limit.</source>
        <translation>送り出す合計数。0 は無制限。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>The hits that it takes.</source>
        <translation>耐えられるヒット数。</translation>
    </message>
    <message>
        <source>The shares of health at which the second, third and fourth phases start.</source>
        <translation>第2、第3、第4フェーズが始まる体力の割合。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>The points that it goes through after its own place.</source>
        <translation>自分の位置の次に通る点。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Whether it goes round, to and fro, or only once.</source>
        <translation>周回、往復、一度だけのどれか。</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Its path is a curve through the points.</source>
        <translation>経路が点を通る曲線になります。</translation>
    </message>
    <message>
        <source>Slow down at points</source>
        <translation>点で減速</translation>
    </message>
    <message>
        <source>It comes gently to rest at each point.</source>
        <translation>各点でゆっくり止まります。</translation>
    </message>
    <message>
        <source>Orbit round</source>
        <translation>公転の中心</translation>
    </message>
    <message>
        <source>A point that it circles.</source>
        <translation>周りを回る点。</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>How far it rocks to each side.</source>
        <translation>左右に揺れる角度。</translation>
    </message>
    <message>
        <source>One round takes</source>
        <translation>一周の時間</translation>
    </message>
    <message>
        <source>The time of one round of its path, orbit and swing.</source>
        <translation>経路、公転、揺れの一周の時間。</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>先行</translation>
    </message>
    <message>
        <source>The share of a round that it has gone when the level starts.</source>
        <translation>ステージ開始時に進んでいる一周の割合。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自転</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>時計回りの毎秒の角度。</translation>
    </message>
    <message>
        <source>Descends</source>
        <translation>降下</translation>
    </message>
    <message>
        <source>No</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Units a second. When a brick of it lands, a ball is lost.</source>
        <translation>毎秒の単位数。ブロックが着地するとボールを一つ失います。</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>乗る先</translation>
    </message>
    <message>
        <source>The name of an object whose motion is added to its own.</source>
        <translation>動きを加えるオブジェクトの名前。</translation>
    </message>
    <message>
        <source>Boss phases</source>
        <translation>ボスのフェーズ</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>登場</translation>
    </message>
    <message>
        <source>The phases in which it is there; in all, if none is given.</source>
        <translation>登場するフェーズ。指定がなければすべて。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How fast its motion runs in each phase: 0 stands still, below 0 runs backward.</source>
        <translation>各フェーズでの動きの速さ。0 は停止、0 未満は逆向き。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>What ends the level.</source>
        <translation>ステージのクリア条件。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The time to survive, or else the time allowed; 0 is no limit.</source>
        <translation>耐える時間、または制限時間。0 は無制限。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>The serves and returns allowed; 0 is no limit.</source>
        <translation>サーブと打ち返しの上限。0 は無制限。</translation>
    </message>
    <message>
        <source>Bonus round</source>
        <translation>ボーナスステージ</translation>
    </message>
    <message>
        <source>Failing it costs no ball, and the game goes on.</source>
        <translation>失敗してもボールは減らず、ゲームは続きます。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shown before the first serve.</source>
        <translation>最初のサーブの前に表示されます。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The scenery behind it.</source>
        <translation>後ろの風景。</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>ボールの速さ</translation>
    </message>
    <message>
        <source>As a percentage of the difficulty&apos;s.</source>
        <translation>難易度の値に対する割合。</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>パドル</translation>
    </message>
    <message>
        <source>Its width, as a percentage of the difficulty&apos;s.</source>
        <translation>難易度の値に対する幅の割合。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>The percentage of bricks that hide a random drop, beside any that are placed.</source>
        <translation>配置したもの以外に、ランダムなアイテムを持つブロックの割合。</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>The symbols of the random drops; all, if none is given.</source>
        <translation>ランダムなアイテムの記号。指定がなければすべて。</translation>
    </message>
    <message>
        <source>Each serve brings</source>
        <translation>サーブごとに</translation>
    </message>
    <message>
        <source>The symbols of power-ups. Points and lives are left out.</source>
        <translation>パワーアップの記号。得点とライフは除かれます。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一度だけ</translation>
    </message>
    <message>
        <source>Break every brick</source>
        <translation>すべてのブロックを壊す</translation>
    </message>
    <message>
        <source>Break the targets</source>
        <translation>ターゲットを壊す</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>ボスを倒す</translation>
    </message>
    <message>
        <source>Break through to the top</source>
        <translation>最上部まで突破する</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>耐え抜く</translation>
    </message>
    <message>
        <source>As the world</source>
        <translation>ワールドと同じ</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>夕暮れ</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>山々</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>City</source>
        <translation>都市</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>砂丘</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>引用符なしの true か false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 の数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 の整数</translation>
    </message>
    <message>
        <source>two numbers such as [280, 120], each from %1 to %2</source>
        <translation>[280, 120] のような二つの数 (それぞれ %1 から %2)</translation>
    </message>
    <message>
        <source>a list of places such as [[280, 120]], with numbers from %1 to %2</source>
        <translation>[[280, 120]] のような位置のリスト (数は %1 から %2)</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>%1 から %2 の数のリスト</translation>
    </message>
    <message>
        <source>the symbols of drops, in quotes</source>
        <translation>引用符で囲んだアイテムの記号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 items</source>
        <translation>&quot;%1&quot; が上限の %2 個を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; がありません</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>次のいずれか: %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>If the goal is targets, only the bricks with this mark must go.</source>
        <translation>目標がターゲットのとき、このマークのブロックだけ壊せばクリアです。</translation>
    </message>
    <message>
        <source>A breakable brick of any kind takes this colour.</source>
        <translation>壊せるブロックならどれでもこの色になります。</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>宝石: %1 / %2</translation>
    </message>
    <message>
        <source>No object is chosen</source>
        <translation>オブジェクト未選択</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Make Group from Selection</source>
        <translation>選択範囲をグループにする</translation>
    </message>
    <message>
        <source>Paint Inside Group</source>
        <translation>グループの中を描く</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>経路の点を追加</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>オブジェクトを複製</translation>
    </message>
    <message>
        <source>Next Handle</source>
        <translation>次のハンドル</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>次のオブジェクト</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>前のオブジェクト</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Drag objects and their handles. Shift+click adds a path point; a double click paints inside a group.</source>
        <translation>オブジェクトやハンドルをドラッグ。Shift+クリックで経路の点を追加、ダブルクリックでグループの中を描きます。</translation>
    </message>
    <message>
        <source>Erase marks</source>
        <translation>マークを消す</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>動きを再生</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Painting inside: %1</source>
        <translation>編集中: %1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>A group of walls. Drag a switch&apos;s wire onto it.</source>
        <translation>壁のグループ。スイッチの線をここへドラッグします。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>宇宙</translation>
    </message>
    <message>
        <source>Phases at health</source>
        <translation>フェーズ開始の体力</translation>
    </message>
    <message>
        <source>Centre on What It Rides</source>
        <translation>乗る先の中心に合わせる</translation>
    </message>
    <message>
        <source>the level&apos;s objects are too large: together past the limit of %1 fields</source>
        <translation>オブジェクトが大きすぎます。合計が上限のフィールド %1 面分を超えています</translation>
    </message>
    <message>
        <source>The bot: idle, novice, average (the default) or expert.</source>
        <translation>ボット: idle、novice、average (既定)、expert のいずれか。</translation>
    </message>
    <message>
        <source>Give no help: no finale, sparks or assist capsules.</source>
        <translation>補助なし: フィナーレ、スパーク、補助アイテムを出しません。</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Hold the right button, or %1, to pull the ball toward the paddle.</source>
        <translation>右ボタンか %1 を押し続けると、ボールをパドルへ引き寄せます。</translation>
    </message>
    <message>
        <source>Last bricks: each return charges a strike</source>
        <translation>残りわずか: 打ち返すたびに雷をチャージ</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Time %1, par %2</source>
        <translation>タイム %1、目標 %2</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>タイム %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新記録!</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>%1 tries it again</source>
        <translation>%1 でもう一度</translation>
    </message>
    <message>
        <source>Pull the ball (hold)</source>
        <translation>ボールを引き寄せる (長押し)</translation>
    </message>
    <message>
        <source>Retry, or rewind in practice (hold)</source>
        <translation>リトライ、練習中は巻き戻し (長押し)</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>目標タイム達成</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>目標タイム</translation>
    </message>
    <message>
        <source>Set by the bots</source>
        <translation>ボットが決定</translation>
    </message>
    <message>
        <source>The seconds to beat for a medal, on normal difficulty.</source>
        <translation>難易度ノーマルでメダルを取るための秒数。</translation>
    </message>
    <message>
        <source>Whether the finale and other help come. Turn it off for a puzzle.</source>
        <translation>フィナーレなどの補助を出すかどうか。パズルではオフにします。</translation>
    </message>
    <message>
        <source>Bank shot</source>
        <translation>バンクショット</translation>
    </message>
    <message>
        <source>Curve shot</source>
        <translation>カーブショット</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>壁の裏</translation>
    </message>
    <message>
        <source>Narrow save</source>
        <translation>ぎりぎりセーブ</translation>
    </message>
    <message>
        <source>Clean finish</source>
        <translation>クリーンフィニッシュ</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>%1 の番</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>フィナーレ</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引き寄せ</translation>
    </message>
    <message>
        <source>Spare balls</source>
        <translation>残りボール</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>High score!</source>
        <translation>ハイスコア!</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>次の目標: %L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>%1 点先取</translation>
    </message>
    <message>
        <source>Nothing hit: down to ×%1</source>
        <translation>空振り: ×%1 に低下</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>これまでのベスト</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>まだ何もありません。</translation>
    </message>
    <message>
        <source>Score %L1, level %2</source>
        <translation>スコア %L1、ステージ %2</translation>
    </message>
    <message>
        <source>Colour &amp;Marks</source>
        <translation>色の印(&amp;M)</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 で次へ</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>最高 %L1</translation>
    </message>
    <message>
        <source>fastest %1</source>
        <translation>最速 %1</translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>%1/%2 クリア</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>メダル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the boss of world %1 to come here.</source>
        <translation>ワールド %1 のボスを倒すと来られます。</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n more level(s) before this one.</source>
        <translation>
            <numerusform>手前のステージをあと %n 個クリアしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens with %1 gems, and you have %2.</source>
        <translation>宝石 %1 個で開きます。現在 %2 個。</translation>
    </message>
    <message>
        <source>It opens when the last boss has fallen.</source>
        <translation>最後のボスを倒すと開きます。</translation>
    </message>
    <message>
        <source>With run, and no file: play whole runs, picking perks at random.</source>
        <translation>run を指定しファイルなしで、パークを無作為に選んでランを通して遊びます。</translation>
    </message>
    <message>
        <source>In runs, pick perks of this family whenever possible.</source>
        <translation>ランでは、できるだけこの系統のパークを選びます。</translation>
    </message>
    <message>
        <source>Give files, or else --mode run. --family is only for runs; --level and --record are only for files.</source>
        <translation>ファイルか --mode run を指定してください。--family はラン専用、--level と --record はファイル専用です。</translation>
    </message>
    <message>
        <source>Runs won: %1/%2. Median time: %3</source>
        <translation>勝ったラン: %1/%2。時間の中央値: %3</translation>
    </message>
    <message>
        <source>Blue: the mouse, %1 and %2, or a second controller. Gold: %3 and %4, or a controller.</source>
        <translation>青: マウス、%1 と %2、2 台目のコントローラー。金: %3 と %4、コントローラー。</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>パーク</translation>
    </message>
    <message>
        <source>Start at once: classic, campaign, duel or run.</source>
        <translation>すぐに開始: classic、campaign、duel、run のいずれか。</translation>
    </message>
    <message>
        <source>A run chooses its own levels.</source>
        <translation>ランのステージは自動で決まります。</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>ランク %1</translation>
    </message>
    <message>
        <source>Run won!</source>
        <translation>ラン制覇!</translation>
    </message>
    <message>
        <source>Run over</source>
        <translation>ラン終了</translation>
    </message>
    <message>
        <source>Now open: %1</source>
        <translation>解放: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n 日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>いきもの</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>霜</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>密林</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>真夜中</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>さび</translation>
    </message>
    <message>
        <source>The ball is faster</source>
        <translation>ボールが速くなる</translation>
    </message>
    <message>
        <source>The paddle is narrower</source>
        <translation>パドルが狭くなる</translation>
    </message>
    <message>
        <source>The boss is tougher</source>
        <translation>ボスが手ごわくなる</translation>
    </message>
    <message>
        <source>A diver haunts every level</source>
        <translation>全ステージにダイバーが出る</translation>
    </message>
    <message>
        <source>Medals earn no rerolls</source>
        <translation>メダルで引き直しが増えない</translation>
    </message>
    <message>
        <source>A turret guards every level</source>
        <translation>全ステージに砲台が出る</translation>
    </message>
    <message>
        <source>One ball fewer</source>
        <translation>持ち球が 1 個減る</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>協力</translation>
    </message>
    <message>
        <source>At each serve</source>
        <translation>サーブのたび</translation>
    </message>
    <message>
        <source>At each return</source>
        <translation>打ち返すたび</translation>
    </message>
    <message>
        <source>Every %1 returns</source>
        <translation>%1 回打ち返すごと</translation>
    </message>
    <message>
        <source>Every %1 bricks</source>
        <translation>ブロック %1 個ごと</translation>
    </message>
    <message>
        <source>Every %1 hits that break nothing</source>
        <translation>壊さないヒット %1 回ごと</translation>
    </message>
    <message>
        <source>Every %1 bounces off a wall</source>
        <translation>壁で %1 回はね返るごと</translation>
    </message>
    <message>
        <source>Every %1 blasts</source>
        <translation>爆発 %1 回ごと</translation>
    </message>
    <message>
        <source>At each capsule caught</source>
        <translation>アイテムを取るたび</translation>
    </message>
    <message>
        <source>Every %1 capsules caught</source>
        <translation>アイテム %1 個ごと</translation>
    </message>
    <message>
        <source>When any ball falls</source>
        <translation>ボールが落ちたとき</translation>
    </message>
    <message>
        <source>At each named shot</source>
        <translation>技を決めるたび</translation>
    </message>
    <message>
        <source>Every %1 named shots</source>
        <translation>技 %1 回ごと</translation>
    </message>
    <message>
        <source>Every %1 steps up of the multiplier</source>
        <translation>倍率が %1 回上がるごと</translation>
    </message>
    <message>
        <source>When a miss lowers the multiplier</source>
        <translation>空振りで倍率が下がったとき</translation>
    </message>
    <message>
        <source>Every %1 shots</source>
        <translation>%1 発撃つごと</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1 秒ごと</translation>
    </message>
    <message>
        <source>For each %L1 s of pulling</source>
        <translation>%L1 秒引き寄せるごと</translation>
    </message>
    <message>
        <source>“%1” for %2 s</source>
        <translation>「%1」が %2 秒</translation>
    </message>
    <message>
        <source>you get “%1”</source>
        <translation>「%1」を獲得</translation>
    </message>
    <message>
        <source>the capsule “%1” falls</source>
        <translation>アイテム「%1」が落ちる</translation>
    </message>
    <message numerus="yes">
        <source>lightning blows up %n brick(s)</source>
        <translation>
            <numerusform>雷がブロック %n 個を爆破</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bricks turn explosive</source>
        <translation>ブロック %1 個が爆弾になる</translation>
    </message>
    <message>
        <source>a ball splits in two</source>
        <translation>ボール 1 個が分裂</translation>
    </message>
    <message>
        <source>lightning breaks %1 bricks</source>
        <translation>雷がブロック %1 個を壊す</translation>
    </message>
    <message>
        <source>a beam cuts across the field</source>
        <translation>光線が横一列を切る</translation>
    </message>
    <message>
        <source>a beam cuts straight up</source>
        <translation>光線が縦一列を切る</translation>
    </message>
    <message numerus="yes">
        <source>the paddle fires %n shot(s)</source>
        <translation>
            <numerusform>パドルが %n 発撃つ</numerusform>
        </translation>
    </message>
    <message>
        <source>the ball turns to the nearest brick</source>
        <translation>ボールが最寄りのブロックへ向かう</translation>
    </message>
    <message>
        <source>the pull is refilled</source>
        <translation>引き寄せが全回復</translation>
    </message>
    <message>
        <source>%L1 points, times the multiplier</source>
        <translation>%L1 点 × 倍率</translation>
    </message>
    <message>
        <source>Length of the pull</source>
        <translation>引き寄せの長さ</translation>
    </message>
    <message>
        <source>Strength of the pull</source>
        <translation>引き寄せの強さ</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Speed of capsules</source>
        <translation>アイテムの速さ</translation>
    </message>
    <message>
        <source>Time to reload</source>
        <translation>装填時間</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a perk&apos;s trigger, and its effect</comment>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>爆竹</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>機雷敷設</translation>
    </message>
    <message>
        <source>Hot Ball</source>
        <translation>火の玉</translation>
    </message>
    <message>
        <source>Booby Trap</source>
        <translation>わな</translation>
    </message>
    <message>
        <source>Aftershock</source>
        <translation>余震</translation>
    </message>
    <message>
        <source>Parting Gift</source>
        <translation>置き土産</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>ふたご</translation>
    </message>
    <message>
        <source>Hatchery</source>
        <translation>ふ化</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>こだま</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>細胞分裂</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>破片</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>アンコール</translation>
    </message>
    <message>
        <source>Pinball Wizard</source>
        <translation>ピンボール名人</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>やり</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静電気</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>大鎌</translation>
    </message>
    <message>
        <source>Opening Cut</source>
        <translation>初太刀</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>のみ</translation>
    </message>
    <message>
        <source>Crescendo</source>
        <translation>クレッシェンド</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反動</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>見張り</translation>
    </message>
    <message>
        <source>Salute</source>
        <translation>礼砲</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>武器庫</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>えい光弾</translation>
    </message>
    <message>
        <source>Hair Trigger</source>
        <translation>早撃ち</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>一斉射撃</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>長い腕</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>むち</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>ホーミング</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>けん引ビーム</translation>
    </message>
    <message>
        <source>Dynamo</source>
        <translation>発電機</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>パチンコ</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>貯金箱</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>天然磁石</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>シュガーラッシュ</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>パラシュート</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>福袋</translation>
    </message>
    <message>
        <source>Picnic Rug</source>
        <translation>レジャーシート</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>補給</translation>
    </message>
    <message>
        <source>Broad Bat</source>
        <translation>幅広パドル</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>安全ネット</translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation>ハエ取り紙</translation>
    </message>
    <message>
        <source>Growth Spurt</source>
        <translation>成長期</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>潜望鏡</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>ブレーキ</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>九つの命</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>ガラスの大砲</translation>
    </message>
    <message>
        <source>Overdrive</source>
        <translation>オーバードライブ</translation>
    </message>
    <message>
        <source>High Stakes</source>
        <translation>大勝負</translation>
    </message>
    <message>
        <source>Guillotine</source>
        <translation>ギロチン</translation>
    </message>
    <message>
        <source>Famine</source>
        <translation>飢きん</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>重荷</translation>
    </message>
    <message>
        <source>Tantrum</source>
        <translation>かんしゃく</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>隕石</translation>
    </message>
    <message>
        <source>Cluster Bomb</source>
        <translation>連鎖花火</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>雷雨</translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation>ガトリング</translation>
    </message>
    <message>
        <source>Singularity</source>
        <translation>特異点</translation>
    </message>
    <message>
        <source>Cornucopia</source>
        <translation>打ち出の小づち</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>とりで</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>レールガン</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>Set off %1 blasts in one run</source>
        <translation>1 回のランで %1 回爆発させる</translation>
    </message>
    <message>
        <source>Many balls</source>
        <translation>マルチボール</translation>
    </message>
    <message>
        <source>Let %1 balls fall in one run</source>
        <translation>1 回のランでボールを %1 個落とす</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>貫通</translation>
    </message>
    <message>
        <source>Break %1 bricks in one run</source>
        <translation>1 回のランでブロックを %1 個壊す</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>射撃</translation>
    </message>
    <message>
        <source>Fire %1 shots in one run</source>
        <translation>1 回のランで %1 発撃つ</translation>
    </message>
    <message>
        <source>Pull for %1 seconds in one run</source>
        <translation>1 回のランで %1 秒引き寄せる</translation>
    </message>
    <message>
        <source>Catch %1 capsules in one run</source>
        <translation>1 回のランでアイテムを %1 個取る</translation>
    </message>
    <message>
        <source>Return the ball %1 times in one run</source>
        <translation>1 回のランで %1 回打ち返す</translation>
    </message>
    <message>
        <source>Gambles</source>
        <translation>ギャンブル</translation>
    </message>
    <message>
        <source>Make %1 named shots in one run</source>
        <translation>1 回のランで技を %1 回決める</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>人数: %1</translation>
    </message>
    <message>
        <source>Co-op with a bot</source>
        <translation>ボットと協力</translation>
    </message>
    <message>
        <source>Co-op for two</source>
        <translation>2 人で協力</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Perks and a boss</source>
        <translation>パークとボス</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>難易度: %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>%1 more perks</source>
        <translation>新しいパーク %1 個</translation>
    </message>
</context>
<context>
    <name>editor::Arranger</name>
    <message>
        <source>Wire switch</source>
        <translation>スイッチを接続</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>オブジェクトを移動</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>オブジェクトを追加</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>オブジェクトを削除</translation>
    </message>
    <message>
        <source>Delete path point</source>
        <translation>経路の点を削除</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>経路の点を追加</translation>
    </message>
</context>
<context>
    <name>editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>ステージのキャンバス</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A drop needs a brick</source>
        <translation>アイテムにはブロックが必要です</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>壁に囲まれています</translation>
    </message>
    <message>
        <source>Behind steel</source>
        <translation>鋼鉄に囲まれています</translation>
    </message>
</context>
<context>
    <name>editor::CurvePanel</name>
    <message>
        <source>Difficulty curve</source>
        <translation>難易度カーブ</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>プレイ済みのステージ</translation>
    </message>
    <message>
        <source>%1: difficulty %2, median time %3</source>
        <translation>%1: 難易度 %2、時間の中央値 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n ステージ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Document</name>
    <message>
        <source>Delete level</source>
        <translation>ステージを削除</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>ステージを移動</translation>
    </message>
    <message>
        <source>Edit brick map</source>
        <translation>ブロックマップを編集</translation>
    </message>
    <message>
        <source>Edit drop map</source>
        <translation>アイテムマップを編集</translation>
    </message>
    <message>
        <source>Discard typed text</source>
        <translation>入力したテキストを破棄</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>未適用: %1</translation>
    </message>
</context>
<context>
    <name>editor::DocumentFile</name>
    <message>
        <source>This is an LBreakout set. Saving makes a JSON copy and leaves the set as it is.</source>
        <translation>LBreakout のセットです。保存すると JSON のコピーが作られ、元のセットは変更されません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program. Saving over it loses those changes.</source>
        <translation>「%1」は別のプログラムで変更されました。上書きするとその変更は失われます。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. Save them?</source>
        <translation>「%1」には未保存の変更があります。保存しますか？</translation>
    </message>
    <message>
        <source>Level %1, brick map</source>
        <translation>ステージ %1、ブロックマップ</translation>
    </message>
    <message>
        <source>Level %1, drop map</source>
        <translation>ステージ %1、アイテムマップ</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>テキストを破棄</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>残りを保存</translation>
    </message>
    <message>
        <source>Typed text holds a mistake, so it is not part of the pack:

%1</source>
        <translation>入力したテキストに誤りがあるため、パックには含まれていません:

%1</translation>
    </message>
</context>
<context>
    <name>editor::DraftKeeper</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>異常終了すると未保存の作業は失われます。%1</translation>
    </message>
    <message>
        <source>Unsaved work was found but cannot be restored: %1

It is kept as %2</source>
        <translation>未保存の作業が見つかりましたが、復元できません: %1

%2 として残してあります</translation>
    </message>
    <message>
        <source>Brickbat ended with unsaved work on &quot;%1&quot; (%2). Restore it?</source>
        <translation>「%1」の作業を保存しないまま Brickbat が終了しました（%2）。復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>後で確認(&amp;L)</translation>
    </message>
</context>
<context>
    <name>editor::Easel</name>
    <message>
        <source>Make group</source>
        <translation>グループを作成</translation>
    </message>
</context>
<context>
    <name>editor::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>ステージを生成</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>別の案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難易度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>シード(&amp;S)</translation>
    </message>
</context>
<context>
    <name>editor::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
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
        <translation>ブロックマップ(&amp;M)</translation>
    </message>
    <message>
        <source>Drop &amp;map</source>
        <translation>アイテムマップ(&amp;M)</translation>
    </message>
    <message>
        <source>Brick map</source>
        <translation>ブロックマップ</translation>
    </message>
    <message>
        <source>Drop map</source>
        <translation>アイテムマップ</translation>
    </message>
    <message>
        <source>Type or paste rows of bricks, such as RRRR|BBBB</source>
        <translation>RRRR|BBBB のようにブロックの行を入力・貼り付け</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>未適用: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s) went with the bricks that were removed.</source>
        <translation>
            <numerusform>削除したブロックとともに %n 個のアイテムが消えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>This text fits the level now, but is not applied yet.</source>
        <translation>このテキストはステージに合うようになりましたが、まだ適用されていません。</translation>
    </message>
</context>
<context>
    <name>editor::NoticeBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>editor::PalettePanel</name>
    <message>
        <source>&amp;Bricks</source>
        <translation>ブロック(&amp;B)</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>&amp;Drops</source>
        <translation>アイテム(&amp;D)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Brick palette</source>
        <translation>ブロックパレット</translation>
    </message>
    <message>
        <source>Drop palette</source>
        <translation>アイテムパレット</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>記号</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <comment>name (symbol): description</comment>
        <translation>%1（%2）: %3</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>マーク</translation>
    </message>
</context>
<context>
    <name>editor::PictureDialog</name>
    <message>
        <source>&amp;Keep the picture&apos;s proportions</source>
        <translation>画像の縦横比を保つ(&amp;K)</translation>
    </message>
    <message>
        <source>Leave the &amp;background empty</source>
        <translation>背景を空にする(&amp;B)</translation>
    </message>
    <message>
        <source>Level from Picture</source>
        <translation>画像からステージを作成</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>Make black parts &amp;silver</source>
        <translation>黒い部分を銀にする(&amp;S)</translation>
    </message>
</context>
<context>
    <name>editor::PlaytestPanel</name>
    <message>
        <source>Histogram of times</source>
        <translation>時間のヒストグラム</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>The bots are models of players, not measured people.</source>
        <translation>ボットはプレイヤーのモデルで、実際の人を測ったものではありません。</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Large, bright spots go last. Red rings never go.</source>
        <translation>大きく明るい点ほど最後まで残ります。赤い輪は壊れずに残ります。</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>Watch a typical game</source>
        <translation>典型的なゲームを見る</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最悪</translation>
    </message>
    <message>
        <source>Watch the worst game</source>
        <translation>最悪のゲームを見る</translation>
    </message>
    <message>
        <source>Difficulty %L1 of 10</source>
        <translation>難易度 %L1 / 10</translation>
    </message>
    <message>
        <source>%1% cleared, in %2</source>
        <translation>クリア率 %1%、時間 %2</translation>
    </message>
    <message>
        <source>Balls lost %L1, assists %L2</source>
        <translation>ミス %L1、アシスト %L2</translation>
    </message>
    <message numerus="yes">
        <source>From %n game(s): the median time, and the balls and assists of one game.</source>
        <translation>
            <numerusform>%n ゲームの結果: 時間は中央値、ミスとアシストは 1 ゲームあたり。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3 cleared, %4 not</source>
        <translation>%1〜%2: クリア %3、失敗 %4</translation>
    </message>
</context>
<context>
    <name>editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>A ball can reach every brick.</source>
        <translation>すべてのブロックにボールが届きます。</translation>
    </message>
</context>
<context>
    <name>editor::Selection</name>
    <message>
        <source>Move selection</source>
        <translation>選択範囲を移動</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>editor::StatusLine</name>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>ブロック %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to break</source>
        <translation>
            <numerusform>破壊対象 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>アイテム %n 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Level commands</source>
        <translation>ステージの操作</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>最初の状態</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
</context>
</TS>
