<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Start s&amp;creen</source>
        <translation>主界面(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>练习(&amp;R)</translation>
    </message>
    <message>
        <source>Scores and saved &amp;games…</source>
        <translation>得分与存档(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>闯关(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lassic</source>
        <translation>经典(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Duel…</source>
        <translation>对战(&amp;D)…</translation>
    </message>
    <message>
        <source>Dail&amp;y game</source>
        <translation>每日挑战(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>编辑器(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Keys, bricks and power-ups</source>
        <translation>按键、砖块与道具(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>闯关(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>缺少文件名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>参数“%1”是多余的。</translation>
    </message>
    <message>
        <source>Add --help to see how to call it.</source>
        <translation>加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>--seed takes a whole number, 0 or more.</source>
        <translation>--seed 需要不小于 0 的整数。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 需要以下值之一：%2。</translation>
    </message>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation>无法写入输出（%1）</translation>
    </message>
</context>
<context>
    <name>BuildPage</name>
    <message>
        <source>Each trigger counts %1 times.</source>
        <translation>每次触发计 %1 次。</translation>
    </message>
</context>
<context>
    <name>ChoicePage</name>
    <message>
        <source>Risky: a faster ball, a narrower paddle</source>
        <translation>冒险：球更快，挡板更窄</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>The next perk counts twice</source>
        <translation>下一个天赋算两份</translation>
    </message>
    <message>
        <source>One perk</source>
        <translation>一个天赋</translation>
    </message>
    <message>
        <source>You have it: it will act more often</source>
        <translation>已拥有：触发更频繁</translation>
    </message>
    <message>
        <source>Fuses: you also get %1</source>
        <translation>融合：同时获得%1</translation>
    </message>
    <message>
        <source>Level %1 of %2: which way?</source>
        <translation>第 %1 / %2 关：走哪条路？</translation>
    </message>
    <message>
        <source>Pick a perk: it counts twice</source>
        <translation>选择天赋（算两份）</translation>
    </message>
    <message>
        <source>Pick a perk</source>
        <translation>选择天赋</translation>
    </message>
    <message>
        <source>Today&apos;s twist is %1. %2</source>
        <translation>今日变数是%1。%2</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>保存并离开</translation>
    </message>
    <message>
        <source>Reroll (%1)</source>
        <translation>重抽（%1）</translation>
    </message>
    <message>
        <source>Number %1 of its family. With %2, all act twice as often</source>
        <translation>同系第 %1 个。集齐 %2 个则全部触发加倍</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>用同一批球打七关和一个首领。不失球和快于标准时间各得一次重抽。</translation>
    </message>
</context>
<context>
    <name>EditorDialog</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program.</source>
        <translation>“%1”已被其他程序修改。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted or moved. Save to keep it.</source>
        <translation>“%1”已被删除或移动。保存即可保留。</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] – 关卡编辑器</translation>
    </message>
    <message numerus="yes">
        <source>The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.</source>
        <translation>
            <numerusform>网格最多 %1 列，因此将有 %n 块砖被裁掉。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>裁掉</translation>
    </message>
    <message>
        <source>Level from picture</source>
        <translation>从图片生成关卡</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>对象(&amp;O)</translation>
    </message>
</context>
<context>
    <name>EndingPage</name>
    <message>
        <source>The Brickbat folds its wings, and the sky over eight worlds is clear. Somewhere below, a first firework goes up. Thank you for playing.</source>
        <translation>砖蝠收起了翅膀，八个世界的天空放晴了。下方某处，第一朵烟花升起。感谢游玩。</translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>首领连战</translation>
    </message>
</context>
<context>
    <name>GameHost</name>
    <message>
        <source>Your longer game is kept under Scores, in Saved games.</source>
        <translation>你之前的游戏保留在“排行榜”的“存档”中。</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>游戏手柄</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>有益</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>不一定</translation>
    </message>
    <message>
        <source>The paddle follows the pointer. The left button serves and shoots, and the right one pulls.</source>
        <translation>挡板跟随指针。左键发球和射击，右键牵引。</translation>
    </message>
    <message>
        <source>Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns practice on, and the shoulder buttons wind.</source>
        <translation>摇杆或方向键移动，A 发球，扳机牵引，Y 重试，Start 暂停，Back 开启练习，肩键快进和倒退。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Bends every ball toward the paddle. Tap it to curve a shot, or hold it to call a ball back. Hits refill it.</source>
        <translation>让所有球弯向挡板。轻点打出弧线，按住把球召回。命中可补充。</translation>
    </message>
    <message>
        <source>Rises when your return hits something directly, off one wall or on a curve. It falls with time, and when a ball comes back without a hit.</source>
        <translation>回球直接、经一次反弹或以弧线命中时上升。随时间下降，球未命中就返回时也会下降。</translation>
    </message>
    <message>
        <source>The last bricks glow. Each return then charges a strike of lightning, which lands with the ball&apos;s next hit.</source>
        <translation>最后的砖块会发光。此后每次回球蓄一道闪电，在球下次命中时落下。</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>Each level has three: for clearing it, for losing no ball, and for beating its par time.</source>
        <translation>每关三枚：通关、不失球、快于标准时间。</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Free software under the MIT licence</source>
        <translation>MIT 许可的自由软件</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>%1: first key</source>
        <translation>%1：按键一</translation>
    </message>
    <message>
        <source>%1: second key</source>
        <translation>%1：按键二</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
</context>
<context>
    <name>LetterPad</name>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Search packs, levels and authors</source>
        <translation>搜索关卡包、关卡和作者</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>没有匹配的结果。</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，作者：%2</translation>
    </message>
    <message>
        <source>Order of packs</source>
        <translation>关卡包排序</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>最短优先</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>最易优先</translation>
    </message>
    <message>
        <source>By progress</source>
        <translation>按进度</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>No level here is still to be cleared.</source>
        <translation>这里没有未通关的关卡了。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open levels or a replay</source>
        <translation>打开关卡或回放</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>游戏区域</translation>
    </message>
    <message>
        <source>%1

Quit anyway, and lose what could not be saved?</source>
        <translation>%1

仍要退出并丢弃未能保存的内容吗？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Worlds</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>连续挑战</translation>
    </message>
    <message>
        <source>All the levels in a row, on one stock of balls, for the score table.</source>
        <translation>用同一批球连续打完所有关卡，计入排行榜。</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n 颗宝石</numerusform>
        </translation>
    </message>
    <message>
        <source>Boss rush</source>
        <translation>首领连战</translation>
    </message>
    <message>
        <source>All eight bosses, on one stock of balls.</source>
        <translation>用同一批球挑战全部八个首领。</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>额外内容</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>玩 %1</translation>
    </message>
</context>
<context>
    <name>PackListModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>已通过 %1/%2</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>最高 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n 枚奖牌</numerusform>
        </translation>
    </message>
    <message>
        <source>difficulty %L1/10</source>
        <translation>难度 %L1/10</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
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
        <translation>得分与存档</translation>
    </message>
    <message>
        <source>Export replay…</source>
        <translation>导出回放…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>%1 · speed %2%</source>
        <translation>%1 · 速度 %2%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Export replay</source>
        <translation>导出回放</translation>
    </message>
    <message>
        <source>Brickbat replays (*.brickbat)</source>
        <translation>Brickbat 回放 (*.brickbat)</translation>
    </message>
    <message>
        <source>Delete this saved game for good?</source>
        <translation>要永久删除此存档吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>%1 · scoring %2</source>
        <translation>%1 · 计分方式 %2</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一次</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Comes to whoever holds %1 and %2.</source>
        <translation>同时拥有%1和%2即可获得。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Win a run to open harder tiers</source>
        <translation>赢得一次闯关以开启更高等级</translation>
    </message>
    <message>
        <source>The first tier</source>
        <translation>初始等级</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>开始闯关</translation>
    </message>
    <message>
        <source>Perks open: %1 of %2</source>
        <translation>已解锁天赋：%1 / %2</translation>
    </message>
    <message>
        <source>Locked. %1; your best is %2.</source>
        <translation>未解锁。%1；你的最佳成绩是 %2。</translation>
    </message>
    <message>
        <source>Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll.</source>
        <translation>用同一批球打七关和一个首领。不失球和快于标准时间各得一次重抽。</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Choose your opponent.</source>
        <translation>选择你的对手。</translation>
    </message>
    <message>
        <source>Brick wall: on</source>
        <translation>砖墙：开</translation>
    </message>
    <message>
        <source>Brick wall: off</source>
        <translation>砖墙：关</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>保存并离开</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Place %1. Your name:</source>
        <translation>第 %1 名。你的名字：</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Start from level %1</source>
        <translation>从第 %1 关开始</translation>
    </message>
    <message>
        <source>Stop this game?</source>
        <translation>要结束这局游戏吗？</translation>
    </message>
    <message>
        <source>A game that is given up cannot be continued, but its score counts.</source>
        <translation>放弃的游戏无法继续，但得分有效。</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>按 Esc 返回</translation>
    </message>
    <message>
        <source>Enter starts anew</source>
        <translation>按 Enter 重新开始</translation>
    </message>
    <message>
        <source>Type your name, then press Enter</source>
        <translation>输入名字，然后按回车</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>世界地图</translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>球用完了</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>The result is in the clipboard.</source>
        <translation>结果已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>1976 arcade</source>
        <translation>1976 街机</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Difficulty of new games</source>
        <translation>新游戏的难度</translation>
    </message>
    <message>
        <source>Players taking turns</source>
        <translation>轮流游玩人数</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Show hints in the next game</source>
        <translation>在下一局显示提示</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>No flashing</source>
        <translation>关闭闪烁</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>Each speed has its own score tables. A game counts at the slowest speed that it used.</source>
        <translation>每种速度都有单独的排行榜。每局按用过的最慢速度计入。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>按键移动速度</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>鼠标灵敏度</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>A mark for each colour of brick</source>
        <translation>为每种砖块颜色加标记</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one. Delete leaves none.</source>
        <translation>选一个键，再按下新键。按 Delete 清除。</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Co-op partner</source>
        <translation>合作伙伴</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>机器人</translation>
    </message>
</context>
<context>
    <name>StatusLabels</name>
    <message>
        <source>Score %1 : %2</source>
        <translation>比分 %1 : %2</translation>
    </message>
    <message>
        <source>Level %1/%2</source>
        <translation>关卡 %1/%2</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>得分 %L1</translation>
    </message>
    <message>
        <source>High score %L1</source>
        <translation>最高分 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n spare ball(s)</source>
        <translation>
            <numerusform>剩余 %n 球</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused: %1 resumes</source>
        <translation>已暂停：按 %1 继续</translation>
    </message>
    <message>
        <source>Replay: Esc leaves</source>
        <translation>回放：按 Esc 退出</translation>
    </message>
    <message>
        <source>Autopilot: Esc leaves</source>
        <translation>自动游玩：按 Esc 退出</translation>
    </message>
    <message>
        <source>%1 or a click goes on</source>
        <translation>按 %1 或单击继续</translation>
    </message>
    <message>
        <source>%1 or a click serves</source>
        <translation>按 %1 或单击发球</translation>
    </message>
    <message>
        <source>Hold %1 to shoot</source>
        <translation>按住 %1 射击</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>试玩：按 Esc 返回</translation>
    </message>
    <message>
        <source>Practice: %1 rewinds</source>
        <translation>练习：按 %1 倒退</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>按 %1 暂停</translation>
    </message>
    <message>
        <source>Practised: no score table</source>
        <translation>已练习：不计入排行榜</translation>
    </message>
    <message>
        <source>Practice: using the floor or %1 forfeits the score</source>
        <translation>练习：使用底板或 %1 将不计成绩</translation>
    </message>
    <message>
        <source>End of the replay: Enter shows it again, Esc leaves</source>
        <translation>回放结束：回车重看，Esc 离开</translation>
    </message>
    <message>
        <source>The arrows choose, and Enter starts</source>
        <translation>方向键选择，回车开始</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n 块砖</numerusform>
        </translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>warning: level %1 (%2): %3</source>
        <translation>警告：第 %1 关（%2）：%3</translation>
    </message>
    <message>
        <source>Reads level files, and reports mistakes and bricks that no ball can reach.</source>
        <translation>读取关卡文件，报告错误和球无法到达的砖块。</translation>
    </message>
    <message>
        <source>A JSON pack, a brick map or an LBreakout set.</source>
        <translation>JSON 关卡包、砖块图或 LBreakout 关卡集。</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>以 JSON 格式输出报告。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>有警告时也视为失败。</translation>
    </message>
    <message>
        <source>Writes any level file as a JSON pack.</source>
        <translation>将任意关卡文件转换为 JSON 关卡包。</translation>
    </message>
    <message>
        <source>The file to read, and the file to write.</source>
        <translation>要读取的文件和要写入的文件。</translation>
    </message>
    <message>
        <source>Draws a level as a PNG picture.</source>
        <translation>将关卡绘制为 PNG 图片。</translation>
    </message>
    <message>
        <source>The level, counted from 1.</source>
        <translation>关卡序号，从 1 开始。</translation>
    </message>
    <message>
        <source>Shows a replay, or verifies it.</source>
        <translation>播放或验证回放。</translation>
    </message>
    <message>
        <source>The replay.</source>
        <translation>回放文件。</translation>
    </message>
    <message>
        <source>Play the inputs again, without a window, and confirm the score.</source>
        <translation>不打开窗口，重演输入并核对得分。</translation>
    </message>
    <message>
        <source>%1: verified: score %2 after %3</source>
        <translation>%1：验证通过：得分 %2，用时 %3</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>%1 / %2 局</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Balls lost</source>
        <translation>失球</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>用时中位数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Lets a bot play each level, and reports how it went.</source>
        <translation>让机器人试玩每一关并报告结果。</translation>
    </message>
    <message>
        <source>Games for each level (20).</source>
        <translation>每关的局数（20）。</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>相同的种子产生相同的对局。</translation>
    </message>
    <message>
        <source>Threads to use (all cores).</source>
        <translation>使用的线程数（全部核心）。</translation>
    </message>
    <message>
        <source>Write the first game as a replay.</source>
        <translation>将第一局保存为回放。</translation>
    </message>
    <message>
        <source>That is more than %L1 games; ask for fewer at a time.</source>
        <translation>超过了 %L1 局；请减少单次的局数。</translation>
    </message>
    <message>
        <source>Move the mouse, or hold %1 and %2.
Click or press %3 to serve.</source>
        <translation>移动鼠标，或按住 %1 和 %2。
单击或按 %3 发球。</translation>
    </message>
    <message>
        <source>Left paddle: the mouse, or %1.
Right paddle: %2.</source>
        <translation>左挡板：鼠标或 %1。
右挡板：%2。</translation>
    </message>
    <message>
        <source>You are on the left: use the mouse, %1, or %2.</source>
        <translation>你在左侧：使用鼠标、%1 或 %2。</translation>
    </message>
    <message>
        <source>First to %1, two clear</source>
        <translation>先得 %1 分且领先两分者胜</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>第 %1 堵墙</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
    </message>
    <message>
        <source>No ball lost</source>
        <translation>一球未失</translation>
    </message>
    <message>
        <source>Balls lost: %1</source>
        <translation>失球：%1</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>The nearer to a tip the ball lands, the flatter it leaves.</source>
        <translation>球越靠近挡板两端，弹出的角度越平。</translation>
    </message>
    <message>
        <source>Round capsules help. Spiked ones harm.</source>
        <translation>圆形胶囊有益，带刺的有害。</translation>
    </message>
    <message>
        <source>%1 pauses. Hold %2 to fast-forward.</source>
        <translation>按 %1 暂停。按住 %2 快进。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Duel: left paddle up</source>
        <translation>对战：左挡板上移</translation>
    </message>
    <message>
        <source>Duel: left paddle down</source>
        <translation>对战：左挡板下移</translation>
    </message>
    <message>
        <source>Duel: right paddle up</source>
        <translation>对战：右挡板上移</translation>
    </message>
    <message>
        <source>Duel: right paddle down</source>
        <translation>对战：右挡板下移</translation>
    </message>
    <message>
        <source>Serve or shoot</source>
        <translation>发球或射击</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Practice on or off</source>
        <translation>开关练习</translation>
    </message>
    <message>
        <source>Fast-forward (hold)</source>
        <translation>快进（按住）</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>（无按键）</translation>
    </message>
    <message>
        <source>Breakout with a level editor.

These verbs have a --help of their own:
%1</source>
        <translation>带关卡编辑器的打砖块游戏。

以下命令各有自己的 --help：
%1</translation>
    </message>
    <message>
        <source>Play a brick map such as &quot;RRRR|BBBB&quot;.</source>
        <translation>游玩砖块图，例如 &quot;RRRR|BBBB&quot;。</translation>
    </message>
    <message>
        <source>Let the autopilot play.</source>
        <translation>自动游玩。</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Give a file or --map, not both.</source>
        <translation>文件和 --map 只能指定一个。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>每日挑战 %1</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱门</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>之星</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>拼布</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>之翼</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>晚霞</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>极光</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>皇家</translation>
    </message>
    <message>
        <source>Citrus</source>
        <translation>柑橘</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>珊瑚</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A generated level&apos;s name: its colours, then its shape, as in &quot;Ocean Waves&quot;.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 x %1 cells</source>
        <translation>砖块图超出了 %1 x %1 格的上限</translation>
    </message>
    <message>
        <source>the map is empty; it needs rows of bricks such as RRRR|BBBB</source>
        <translation>砖块图为空；需要 RRRR|BBBB 这样的砖块行</translation>
    </message>
    <message>
        <source>%1 is not a brick symbol</source>
        <translation>%1 不是砖块符号</translation>
    </message>
    <message>
        <source>a shifted row holds at most %1 bricks</source>
        <translation>错位的行最多容纳 %1 块砖</translation>
    </message>
    <message>
        <source>%1 is not a drop symbol</source>
        <translation>%1 不是道具符号</translation>
    </message>
    <message>
        <source>this drop lies outside the brick map</source>
        <translation>此道具位于砖块图之外</translation>
    </message>
    <message>
        <source>Breaks at the first hit.</source>
        <translation>一击即碎。</translation>
    </message>
    <message>
        <source>Regains a hit every 4 seconds, up to three.</source>
        <translation>每 4 秒恢复一点耐久，最多三点。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>No brick.</source>
        <translation>没有砖块。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>品红</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>Hard, one hit</source>
        <translation>坚硬 1</translation>
    </message>
    <message>
        <source>A hard brick that is down to its last hit.</source>
        <translation>只剩最后一点耐久的坚硬砖块。</translation>
    </message>
    <message>
        <source>Hard, two hits</source>
        <translation>坚硬 2</translation>
    </message>
    <message>
        <source>Cracks, and turns white with one hit left.</source>
        <translation>会开裂，只剩一击时变白。</translation>
    </message>
    <message>
        <source>Hard, three hits</source>
        <translation>坚硬 3</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>隐形</translation>
    </message>
    <message>
        <source>Solid but unseen until hit; then it takes three more.</source>
        <translation>被击中前不可见；之后还需三击。</translation>
    </message>
    <message>
        <source>Healing, one hit</source>
        <translation>自愈 1</translation>
    </message>
    <message>
        <source>Healing, two hits</source>
        <translation>自愈 2</translation>
    </message>
    <message>
        <source>Healing, three hits</source>
        <translation>自愈 3</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>炸药</translation>
    </message>
    <message>
        <source>Destroys its neighbours, and sets off other explosives.</source>
        <translation>摧毁相邻砖块，并引爆其他炸药。</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>增生</translation>
    </message>
    <message>
        <source>When it breaks, new bricks fill the empty cells around it.</source>
        <translation>破碎时，新砖块会填满周围的空格。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢铁</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it.</source>
        <translation>只有能量球能击碎它。</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>Steel that sends the ball off in a random direction.</source>
        <translation>会把球弹向随机方向的钢铁。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Nothing breaks it.</source>
        <translation>无法摧毁。</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>增加得分。</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>无道具</translation>
    </message>
    <message>
        <source>Nothing falls.</source>
        <translation>不掉落任何东西。</translation>
    </message>
    <message>
        <source>200 points</source>
        <translation>200 分</translation>
    </message>
    <message>
        <source>500 points</source>
        <translation>500 分</translation>
    </message>
    <message>
        <source>1,000 points</source>
        <translation>1,000 分</translation>
    </message>
    <message>
        <source>2,000 points</source>
        <translation>2,000 分</translation>
    </message>
    <message>
        <source>5,000 points</source>
        <translation>5,000 分</translation>
    </message>
    <message>
        <source>10,000 points</source>
        <translation>10,000 分</translation>
    </message>
    <message>
        <source>Gold rain</source>
        <translation>黄金雨</translation>
    </message>
    <message>
        <source>Every brick without a drop lets 1,000 points fall.</source>
        <translation>每块没有道具的砖都会掉落 1,000 分。</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>加长挡板</translation>
    </message>
    <message>
        <source>The paddle grows.</source>
        <translation>挡板变长。</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>缩短挡板</translation>
    </message>
    <message>
        <source>The paddle shrinks.</source>
        <translation>挡板变短。</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>额外生命</translation>
    </message>
    <message>
        <source>One more spare ball.</source>
        <translation>备用球加一。</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>额外球</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>从挡板再发出一个球。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Every ball splits in two.</source>
        <translation>每个球一分为二。</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>粘性挡板</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you serve.</source>
        <translation>球会粘在挡板上，直到你发球。</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>能量球</translation>
    </message>
    <message>
        <source>Flies through every brick but walls.</source>
        <translation>穿透除墙以外的所有砖块。</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>爆炸球</translation>
    </message>
    <message>
        <source>Each brick that it hits explodes.</source>
        <translation>击中的砖块都会爆炸。</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>虚弱球</translation>
    </message>
    <message>
        <source>Four hits in ten do no damage.</source>
        <translation>十次击中有四次不造成伤害。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>护底</translation>
    </message>
    <message>
        <source>A floor keeps the balls in.</source>
        <translation>底部屏障防止球掉落。</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>火炮</translation>
    </message>
    <message>
        <source>Hold the serve key or button to shoot.</source>
        <translation>按住发球键即可射击。</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>慢速球</translation>
    </message>
    <message>
        <source>Balls fly at their starting speed.</source>
        <translation>球以初始速度飞行。</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>快速球</translation>
    </message>
    <message>
        <source>Balls fly at top speed.</source>
        <translation>球以最高速度飞行。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Good capsules drift toward the paddle.</source>
        <translation>有益胶囊会飘向挡板。</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>厄运磁铁</translation>
    </message>
    <message>
        <source>Bad capsules drift toward the paddle.</source>
        <translation>有害胶囊会飘向挡板。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冰冻</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>挡板无法移动。</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>看不见砖块。</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>Balls rebound in random directions.</source>
        <translation>球向随机方向反弹。</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>幽灵挡板</translation>
    </message>
    <message>
        <source>The paddle vanishes while it stands still.</source>
        <translation>挡板静止时会消失。</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>王牌</translation>
    </message>
    <message>
        <source>Collects each falling good capsule twice, and discards the rest.</source>
        <translation>将正在下落的有益胶囊各收取两次，并丢弃其余的。</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>延时</translation>
    </message>
    <message>
        <source>Every running effect, good or bad, lasts 7 seconds longer.</source>
        <translation>所有生效中的效果，无论好坏，都延长 7 秒。</translation>
    </message>
    <message>
        <source>Dispel</source>
        <translation>驱散</translation>
    </message>
    <message>
        <source>Ends every running effect.</source>
        <translation>结束所有生效中的效果。</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>惊喜</translation>
    </message>
    <message>
        <source>One of the others, at random.</source>
        <translation>随机获得其他道具之一。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>显形</translation>
    </message>
    <message>
        <source>Shows the invisible bricks.</source>
        <translation>显示隐形砖块。</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>软化</translation>
    </message>
    <message>
        <source>Bricks that take several hits are left with one.</source>
        <translation>需要多次击打的砖块只剩一点耐久。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>蔓延</translation>
    </message>
    <message>
        <source>Bricks beside an explosive become explosive.</source>
        <translation>炸药旁的砖块也变成炸药。</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Ends the level as if it were cleared.</source>
        <translation>结束本关，视为过关。</translation>
    </message>
    <message>
        <source>Aim line</source>
        <translation>瞄准线</translation>
    </message>
    <message>
        <source>Shows where the ball will go.</source>
        <translation>显示球的去向。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Destroys all walled-in bricks, or else a few others.</source>
        <translation>摧毁所有被墙围住的砖块；若没有，则摧毁其他几块。</translation>
    </message>
    <message>
        <source>the file ends in the middle of the level</source>
        <translation>文件在关卡中途结束</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was expected</source>
        <translation>此处应为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>row %1 is shorter than %2 characters</source>
        <translation>第 %1 行少于 %2 个字符</translation>
    </message>
    <message>
        <source>level %1, line %2: %3</source>
        <translation>第 %1 关，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1; it and the rest of the set are left out</source>
        <translation>%1；已略过此关及其后的关卡</translation>
    </message>
    <message>
        <source>the pack is past the limit of %L1 levels</source>
        <translation>关卡包超出了 %L1 关的上限</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of %1 MiB; split it</source>
        <translation>关卡包将超出 %1 MiB 的上限；请拆分</translation>
    </message>
    <message>
        <source>a comma before a closing bracket</source>
        <translation>右括号前有逗号</translation>
    </message>
    <message>
        <source>a text is past the limit of %1 MiB</source>
        <translation>有文本超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; 必须是带引号的文本</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number such as 1, without quotes</source>
        <translation>&quot;format&quot; 必须是整数（如 1），不带引号</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Brickbat; this one reads format %2</source>
        <translation>文件格式为 %1，来自更新的 Brickbat；此版本只能读取格式 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>&quot;%1&quot;，%2</translation>
    </message>
    <message>
        <source>&quot;stagger&quot; must be true or false, without quotes</source>
        <translation>&quot;stagger&quot; 必须是 true 或 false，不带引号</translation>
    </message>
    <message>
        <source>&quot;bricks&quot; is missing</source>
        <translation>缺少 &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>a level must be an object such as {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;}</source>
        <translation>关卡必须是 {&quot;bricks&quot;: &quot;RRRR|BBBB&quot;} 这样的对象</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>the file needs &quot;levels&quot;, an array of at least one level, or &quot;bricks&quot;</source>
        <translation>文件需要 &quot;levels&quot;（至少含一关的数组）或 &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is won at once</source>
        <translation>没有可击碎的砖块，本关会立即过关</translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) behind steel, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n 块砖被钢铁挡住，始于第 %1 行第 %2 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brick(s) walled in, starting at row %1, column %2</source>
        <translation>
            <numerusform>%n 块砖被墙围住，始于第 %1 行第 %2 列</numerusform>
        </translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown; it is kept but has no effect</source>
        <translation>键 &quot;%1&quot; 未知；会保留但不起作用</translation>
    </message>
    <message>
        <source>Further unknown keys: %L1</source>
        <translation>其他未知的键：%L1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>未命名关卡包</translation>
    </message>
    <message>
        <source>this is not a Brickbat replay or saved game</source>
        <translation>这不是 Brickbat 的回放或存档</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat</source>
        <translation>文件来自更新版本的 Brickbat</translation>
    </message>
    <message>
        <source>the game parts from the record between %1 and %2, where the score is %3 and the record says %4</source>
        <translation>对局在 %1 到 %2 之间与记录不符：得分为 %3，而记录为 %4</translation>
    </message>
    <message>
        <source>the file is damaged: it is cut short or holds an impossible value</source>
        <translation>文件已损坏：内容不完整或含有无效的值</translation>
    </message>
    <message>
        <source>the file is damaged, and cannot be set aside</source>
        <translation>文件已损坏，且无法移至别处</translation>
    </message>
    <message>
        <source>the file is damaged, and was set aside as %1</source>
        <translation>文件已损坏，已另存为 %1</translation>
    </message>
    <message>
        <source>the file comes from a newer Brickbat, and is left as it is</source>
        <translation>文件来自更新版本的 Brickbat，将保持原样</translation>
    </message>
    <message>
        <source>another Brickbat keeps it locked</source>
        <translation>已被另一个 Brickbat 锁定</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>无法写入（%1）</translation>
    </message>
    <message>
        <source>Replace in Level</source>
        <translation>在关卡中替换</translation>
    </message>
    <message>
        <source>Replace in Selection</source>
        <translation>在选区中替换</translation>
    </message>
    <message>
        <source>Kind to replace</source>
        <translation>要替换的类型</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>新类型</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>替换为(&amp;W)</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>将%1替换为%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>it is from another version of Brickbat</source>
        <translation>它来自其他版本的 Brickbat</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>打开关卡包</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Brickbat packs (*.json)</source>
        <translation>Brickbat 关卡包 (*.json)</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>导出关卡</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Shift</source>
        <translation>平移(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>Shift left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>向上平移</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>向下平移</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as New &amp;Level</source>
        <translation>粘贴为新关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>水平翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>垂直翻转(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Pack</source>
        <translation>新建关卡包(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Level from &amp;Picture…</source>
        <translation>从图片生成关卡(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export Level as PNG…</source>
        <translation>将关卡导出为 PNG(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close Editor</source>
        <translation>关闭编辑器(&amp;C)</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>复制关卡</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>复制关卡(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>删除关卡(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>Generate level</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>&amp;Generate Level…</source>
        <translation>生成关卡(&amp;G)…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Test Level</source>
        <translation>试玩关卡(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play Pack from Here</source>
        <translation>从此关开始游玩(&amp;P)</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Plays this level as it is now. Esc comes back.</source>
        <translation>按当前状态试玩本关。按 Esc 返回。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Filled Shapes</source>
        <translation>实心图形(&amp;F)</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are solid, or else outlines.</source>
        <translation>矩形和椭圆为实心，否则只画轮廓。</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>左右对称(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Top and &amp;Bottom</source>
        <translation>上下对称(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Drops Layer</source>
        <translation>道具图层(&amp;D)</translation>
    </message>
    <message>
        <source>Go to &amp;Canvas</source>
        <translation>转到画布(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>剪贴板中没有关卡：%1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste as new level</source>
        <translation>粘贴为新关卡</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases; Shift+click draws a line.</source>
        <translation>拖动以绘制。右键擦除；Shift+单击画直线。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖动以擦除。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>从一端拖到另一端。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>从一角拖到对角。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to fill an area of one kind.</source>
        <translation>单击以填充同类区域。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Click a cell to paint with its kind. The middle button does so with any tool.</source>
        <translation>单击格子以取用其类型。使用任何工具时都可用中键吸取。</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择并移动</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>拖动以选择。拖动选区以移动。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>Type the palette&apos;s symbols at the cursor. Esc returns to the brush.</source>
        <translation>在光标处键入调色板中的符号。按 Esc 返回画笔。</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>擦除砖块</translation>
    </message>
    <message>
        <source>Erase drops</source>
        <translation>擦除道具</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>tool: brick</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Resize grid</source>
        <translation>调整网格大小</translation>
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
        <translation>网格</translation>
    </message>
    <message>
        <source>Stagger rows</source>
        <translation>错位排列</translation>
    </message>
    <message>
        <source>Every other row lies half a brick to the right.</source>
        <translation>每隔一行向右错开半块砖。</translation>
    </message>
    <message>
        <source>Random drops</source>
        <translation>随机道具</translation>
    </message>
    <message>
        <source>The game scatters the drops, in place of any that you painted.</source>
        <translation>由游戏随机分布道具，取代你绘制的道具。</translation>
    </message>
    <message>
        <source>Level author</source>
        <translation>关卡作者</translation>
    </message>
    <message>
        <source>As the pack</source>
        <translation>同关卡包</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Levels in a row that share a world also share a backdrop.</source>
        <translation>属于同一世界的连续关卡使用同一背景。</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>关卡名称</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Pack name</source>
        <translation>关卡包名称</translation>
    </message>
    <message>
        <source>Pack author</source>
        <translation>关卡包作者</translation>
    </message>
    <message>
        <source>Test play: Esc goes back</source>
        <translation>试玩：按 Esc 返回</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>Left wins!</source>
        <translation>左方获胜！</translation>
    </message>
    <message>
        <source>Right wins!</source>
        <translation>右方获胜！</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>闯关完成！</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>关卡包通关！</translation>
    </message>
    <message>
        <source>The last wall has fallen. Thank you for playing.</source>
        <translation>最后一堵墙倒下了。感谢游玩。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s) broken in %1</source>
        <translation>
            <numerusform>用时 %1，击碎 %Ln 块砖</numerusform>
        </translation>
    </message>
    <message>
        <source>won %1, lost %2</source>
        <translation>%1 胜 %2 负</translation>
    </message>
    <message>
        <source>Practice games enter no score table.</source>
        <translation>练习不计入排行榜。</translation>
    </message>
    <message>
        <source>the file is past the limit of %L1 JSON values, or of %L2 arrays and objects</source>
        <translation>文件超出上限（%L1 个 JSON 值，或 %L2 个数组和对象）</translation>
    </message>
    <message>
        <source>A game is on</source>
        <translation>游戏进行中</translation>
    </message>
    <message>
        <source>Practice is on</source>
        <translation>练习已开启</translation>
    </message>
    <message>
        <source>One bounce off the floor, or one rewind,
keeps this game out of the score tables.
%1 turns practice off.</source>
        <translation>球在底板反弹一次或倒退一次，
本局就不计入排行榜。
按 %1 关闭练习。</translation>
    </message>
    <message>
        <source>a JSON pack</source>
        <translation>JSON 关卡包</translation>
    </message>
    <message>
        <source>a JSON file that is not a pack</source>
        <translation>非关卡包的 JSON 文件</translation>
    </message>
    <message>
        <source>an LBreakout set</source>
        <translation>LBreakout 关卡集</translation>
    </message>
    <message>
        <source>a replay or saved game</source>
        <translation>回放或存档</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>其他类型的文件</translation>
    </message>
    <message>
        <source>cannot be written: the folder is read-only</source>
        <translation>无法写入：文件夹为只读</translation>
    </message>
    <message>
        <source>cannot be written: the disk is full or failing</source>
        <translation>无法写入：磁盘已满或出现故障</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow</source>
        <translation>JSON 不允许注释</translation>
    </message>
    <message>
        <source>a code fence; remove the lines with backticks</source>
        <translation>代码块标记；请删除带反引号的行</translation>
    </message>
    <message>
        <source>single quotes; use double ones</source>
        <translation>单引号；请使用双引号</translation>
    </message>
    <message>
        <source>a no-break or wide space; use a plain one</source>
        <translation>不换行空格或全角空格；请使用普通空格</translation>
    </message>
    <message>
        <source>curly quotes; use straight ones</source>
        <translation>弯引号；请使用直引号</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>这不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; stands twice in one object, so one of its values would be lost</source>
        <translation>键 &quot;%1&quot; 在同一对象中出现两次，其中一个值会丢失</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8; rename the file or its folder</source>
        <translation>名称不是有效的 UTF-8；请重命名该文件或其文件夹</translation>
    </message>
    <message>
        <source>this is %1, and is not written over; choose another name</source>
        <translation>这是%1，不会被覆盖；请另选名称</translation>
    </message>
    <message>
        <source>this cell holds more than one symbol; commas, semicolons and tabs part cells, while bars and line breaks part rows</source>
        <translation>此单元格含有多个符号；逗号、分号和制表符分隔单元格，竖线和换行分隔行</translation>
    </message>
    <message>
        <source>The separator that ends every row is read as an empty last column. Remove it, or write a dot after it</source>
        <translation>每行末尾的分隔符被读作空的最后一列。请删除它，或在其后写一个点</translation>
    </message>
    <message>
        <source>The spaces that start every row are read as empty cells. Remove them, or write dots</source>
        <translation>每行开头的空格被读作空单元格。请删除它们，或改写为点</translation>
    </message>
    <message>
        <source>The spaces between the symbols are read as empty cells. Remove them to close the gaps, or write dots to keep them</source>
        <translation>符号之间的空格被读作空单元格。删除它们可合拢空隙，改写为点可保留空隙</translation>
    </message>
    <message>
        <source>Spaces beside the bars are read as empty cells. To part rows, put one on both sides of every bar, or none; for empty cells, write dots</source>
        <translation>竖线旁的空格被读作空单元格。若只为分行，请在每条竖线两侧各留一个空格或都不留；空单元格请写点</translation>
    </message>
    <message>
        <source>A blank line, or a bar that starts a line, is read as an empty row. Remove it, or write a dot for that row</source>
        <translation>空行或行首的竖线被读作空的一行。请删除它，或为该行写一个点</translation>
    </message>
    <message>
        <source>this is %1, not a level file</source>
        <translation>这是%1，不是关卡文件</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 with no byte-order mark</source>
        <translation>这不是文本文件，或者是没有字节顺序标记的 UTF-16</translation>
    </message>
    <message>
        <source>line %1: the text is not UTF-8; save the file as UTF-8</source>
        <translation>第 %1 行：文本不是 UTF-8；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>this must be a map in quotes, or an array of rows</source>
        <translation>必须是带引号的砖块图，或由各行组成的数组</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 megapixels</source>
        <translation>图片超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>还有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>the text ends before its quotes and brackets are closed</source>
        <translation>文本在引号和括号闭合之前就结束了</translation>
    </message>
    <message>
        <source>a key without quotes</source>
        <translation>键没有加引号</translation>
    </message>
    <message>
        <source>a comma or a bracket is missing, or a quote inside a text lacks its backslash</source>
        <translation>缺少逗号或括号，或文本内的引号缺少反斜杠</translation>
    </message>
    <message>
        <source>a value that is neither a number, a text in quotes, true nor false</source>
        <translation>该值不是数字、带引号的文本、true 或 false</translation>
    </message>
    <message>
        <source>this is a picture; the editor can make a level of it</source>
        <translation>这是图片；编辑器可以把它做成关卡</translation>
    </message>
    <message>
        <source>Snapshots only</source>
        <translation>仅显示快照</translation>
    </message>
    <message>
        <source>This Brickbat would play this part differently
from how it was recorded.</source>
        <translation>当前的 Brickbat 播放这一段时
会与记录不一致。</translation>
    </message>
    <message>
        <source>its levels are in &quot;%1&quot;, which is missing from its folder</source>
        <translation>它的关卡在 &quot;%1&quot; 中，但其文件夹里没有该文件</translation>
    </message>
    <message>
        <source>the game has outgrown what a recording can hold</source>
        <translation>本局已超出记录所能容纳的大小</translation>
    </message>
    <message>
        <source>this game has ended</source>
        <translation>本局已结束</translation>
    </message>
    <message>
        <source>Bonus round over</source>
        <translation>奖励关结束</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>眩晕</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>未达成目标</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>击球：%1</translation>
    </message>
    <message>
        <source>%1 is not a mark symbol</source>
        <translation>%1 不是标记符号</translation>
    </message>
    <message>
        <source>this mark lies outside the brick map</source>
        <translation>此标记位于砖块图之外</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>漂流者</translation>
    </message>
    <message>
        <source>Wanders down the field, and turns the ball that hits it.</source>
        <translation>向下游荡，并使击中它的球转向。</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>俯冲者</translation>
    </message>
    <message>
        <source>Hovers, takes aim, and dives to stun the paddle.</source>
        <translation>悬停、瞄准，然后俯冲使挡板眩晕。</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>建造者</translation>
    </message>
    <message>
        <source>Flies to bricks that were broken, and lays them again.</source>
        <translation>飞向被打碎的砖块并重新砌上。</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>Stays on its spawner, and fires bolts that stun the paddle.</source>
        <translation>停在生成点上，发射使挡板眩晕的炮弹。</translation>
    </message>
    <message>
        <source>The goal cannot be met: %1</source>
        <translation>目标无法达成：%1</translation>
    </message>
    <message>
        <source>Targets are marked, but the goal is not to break them</source>
        <translation>已标记靶子，但目标不是打碎它们</translation>
    </message>
    <message>
        <source>Object %1 (%2): %3</source>
        <translation>对象 %1（%2）：%3</translation>
    </message>
    <message>
        <source>it lies outside the field, or in the paddle&apos;s lane</source>
        <translation>它位于场地之外或挡板的通道中</translation>
    </message>
    <message>
        <source>its path leaves the field, or enters the paddle&apos;s lane</source>
        <translation>它的路径离开场地或进入挡板的通道</translation>
    </message>
    <message>
        <source>it is walled in</source>
        <translation>它被墙围住了</translation>
    </message>
    <message>
        <source>its other end lies outside the field</source>
        <translation>它的另一端在场地之外</translation>
    </message>
    <message>
        <source>one of its ends lies in a brick that does not break</source>
        <translation>它的一端位于不可破坏的砖块中</translation>
    </message>
    <message>
        <source>it opens nothing</source>
        <translation>它不打开任何东西</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot;</source>
        <translation>没有名为 &quot;%1&quot; 的对象</translation>
    </message>
    <message>
        <source>it is a gate that no switch opens</source>
        <translation>这是一道没有开关能打开的门</translation>
    </message>
    <message>
        <source>it is only in phases that no core starts</source>
        <translation>它只出现在没有核心会开启的阶段</translation>
    </message>
    <message numerus="yes">
        <source>no ball can reach %n of its bricks</source>
        <translation>
            <numerusform>球无法到达其中 %n 块砖</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no boss core</source>
        <translation>没有首领核心</translation>
    </message>
    <message>
        <source>no core can be hit in phase %1</source>
        <translation>阶段 %1 中无法击中任何核心</translation>
    </message>
    <message>
        <source>no brick is marked as a target</source>
        <translation>没有砖块被标记为靶子</translation>
    </message>
    <message>
        <source>no way leads to the top</source>
        <translation>没有通往顶部的路</translation>
    </message>
    <message>
        <source>no time is given to survive</source>
        <translation>未给出要坚持的时间</translation>
    </message>
    <message>
        <source>a wall that nothing breaks lands too soon</source>
        <translation>不可破坏的墙落地太早</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>对象 %1：%2</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 objects</source>
        <translation>关卡超过了 %1 个对象的上限</translation>
    </message>
    <message>
        <source>the level&apos;s groups are past the limit of %L1 cells</source>
        <translation>关卡的组超过了 %L1 格的上限</translation>
    </message>
    <message>
        <source>it rides on something that rides on itself</source>
        <translation>它搭载在一个搭载于自身的对象上</translation>
    </message>
    <message>
        <source>it would move at %L1 units a second, past the limit of %L2</source>
        <translation>它的速度将达每秒 %L1 单位，超过上限 %L2</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Bricks that move, turn or open as one.</source>
        <translation>一起移动、旋转或打开的砖块。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>A ball that enters either end leaves the other, in the same direction.</source>
        <translation>球从一端进入，沿同一方向从另一端飞出。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>弹射器</translation>
    </message>
    <message>
        <source>Kicks the ball away, faster.</source>
        <translation>把球更快地弹开。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>A ball that touches it opens everything of one name.</source>
        <translation>球碰到它时，打开所有同名对象。</translation>
    </message>
    <message>
        <source>One-way plate</source>
        <translation>单向板</translation>
    </message>
    <message>
        <source>Balls pass along its arrows, and bounce off the other side.</source>
        <translation>球可沿箭头方向穿过，从另一侧则被弹回。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Bends the balls inside it along its arrows.</source>
        <translation>使其中的球沿箭头方向偏转。</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>引力井</translation>
    </message>
    <message>
        <source>Bends the balls inside it toward its middle.</source>
        <translation>使其中的球向中心偏转。</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>生成点</translation>
    </message>
    <message>
        <source>Sends out enemies of one kind.</source>
        <translation>派出一种敌人。</translation>
    </message>
    <message>
        <source>Boss core</source>
        <translation>首领核心</translation>
    </message>
    <message>
        <source>Takes many hits. Its health starts the phases.</source>
        <translation>能承受多次击打。其生命值触发各阶段。</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>An optional prize, which a ball collects.</source>
        <translation>可由球收集的额外奖品。</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>an object must be such as {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</source>
        <translation>对象应形如 {&quot;type&quot;: &quot;bumper&quot;, &quot;at&quot;: [280, 200]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; 必须是%2</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>对象列表</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no effect here; if it is Brickbat&apos;s, the file needs &quot;format&quot;: 2</source>
        <translation>键 &quot;%1&quot; 在此无效；若它是 Brickbat 的键，文件需要 &quot;format&quot;: 2</translation>
    </message>
    <message>
        <source>Switches and riders refer to it. Several objects may share one.</source>
        <translation>供开关和搭载者引用。多个对象可同名。</translation>
    </message>
    <message>
        <source>Of its middle, from the top left of the field.</source>
        <translation>其中心相对于场地左上角的位置。</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>Where its other end stands.</source>
        <translation>另一端所在的位置。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>How far it is across.</source>
        <translation>它的宽度。</translation>
    </message>
    <message>
        <source>Brick size</source>
        <translation>砖块大小</translation>
    </message>
    <message>
        <source>The width and height of each cell.</source>
        <translation>每格的宽和高。</translation>
    </message>
    <message>
        <source>Its length and breadth.</source>
        <translation>它的长和宽。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far it is turned, clockwise.</source>
        <translation>顺时针转过的角度。</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The name of what stops being solid.</source>
        <translation>不再阻挡球的对象的名称。</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>打开时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>For how many seconds; 0 is for good.</source>
        <translation>持续的秒数；0 表示永久。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How hard it bends a ball. Below 0 it acts the other way.</source>
        <translation>使球偏转的力度。小于 0 时方向相反。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>What comes out of it.</source>
        <translation>从中出来的敌人。</translation>
    </message>
    <message>
        <source>One every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The seconds between two enemies.</source>
        <translation>两个敌人之间的秒数。</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>How many of its enemies may live at once.</source>
        <translation>可同时存在的敌人数。</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>How many it sends in all; 0 is no limit.</source>
        <translation>总共派出的数量；0 表示不限。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>The hits that it takes.</source>
        <translation>能承受的击打次数。</translation>
    </message>
    <message>
        <source>The shares of health at which the second, third and fourth phases start.</source>
        <translation>第二、三、四阶段开始时的生命值比例。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The points that it goes through after its own place.</source>
        <translation>从自身位置出发后经过的点。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Whether it goes round, to and fro, or only once.</source>
        <translation>循环、往返或仅一次。</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <translation>平滑转角</translation>
    </message>
    <message>
        <source>Its path is a curve through the points.</source>
        <translation>路径是经过各点的曲线。</translation>
    </message>
    <message>
        <source>Slow down at points</source>
        <translation>在点处减速</translation>
    </message>
    <message>
        <source>It comes gently to rest at each point.</source>
        <translation>在每个点缓缓停下。</translation>
    </message>
    <message>
        <source>Orbit round</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>A point that it circles.</source>
        <translation>它环绕的点。</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>How far it rocks to each side.</source>
        <translation>向每侧摆动的幅度。</translation>
    </message>
    <message>
        <source>One round takes</source>
        <translation>一圈用时</translation>
    </message>
    <message>
        <source>The time of one round of its path, orbit and swing.</source>
        <translation>路径、环绕和摆动一圈的时间。</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>提前量</translation>
    </message>
    <message>
        <source>The share of a round that it has gone when the level starts.</source>
        <translation>关卡开始时已走过的圈数比例。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>每秒顺时针转过的度数。</translation>
    </message>
    <message>
        <source>Descends</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Units a second. When a brick of it lands, a ball is lost.</source>
        <translation>每秒的单位数。其砖块落地时损失一个球。</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>搭载于</translation>
    </message>
    <message>
        <source>The name of an object whose motion is added to its own.</source>
        <translation>其运动将叠加到自身的对象的名称。</translation>
    </message>
    <message>
        <source>Boss phases</source>
        <translation>首领阶段</translation>
    </message>
    <message>
        <source>Present in</source>
        <translation>出现于</translation>
    </message>
    <message>
        <source>The phases in which it is there; in all, if none is given.</source>
        <translation>它出现的阶段；未指定则为全部。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>How fast its motion runs in each phase: 0 stands still, below 0 runs backward.</source>
        <translation>各阶段的运动速度：0 为静止，小于 0 为倒退。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What ends the level.</source>
        <translation>结束关卡的条件。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The time to survive, or else the time allowed; 0 is no limit.</source>
        <translation>要坚持的时间，或限定的时间；0 表示不限。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>击球</translation>
    </message>
    <message>
        <source>The serves and returns allowed; 0 is no limit.</source>
        <translation>允许的发球和回球次数；0 表示不限。</translation>
    </message>
    <message>
        <source>Bonus round</source>
        <translation>奖励关</translation>
    </message>
    <message>
        <source>Failing it costs no ball, and the game goes on.</source>
        <translation>失败不损失球，游戏继续。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shown before the first serve.</source>
        <translation>在首次发球前显示。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The scenery behind it.</source>
        <translation>关卡后面的景色。</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>球速</translation>
    </message>
    <message>
        <source>As a percentage of the difficulty&apos;s.</source>
        <translation>相对于难度设定的百分比。</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>Its width, as a percentage of the difficulty&apos;s.</source>
        <translation>其宽度相对于难度设定的百分比。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>The percentage of bricks that hide a random drop, beside any that are placed.</source>
        <translation>除已放置的道具外，藏有随机道具的砖块百分比。</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>抽取自</translation>
    </message>
    <message>
        <source>The symbols of the random drops; all, if none is given.</source>
        <translation>随机道具的符号；未指定则为全部。</translation>
    </message>
    <message>
        <source>Each serve brings</source>
        <translation>每次发球获得</translation>
    </message>
    <message>
        <source>The symbols of power-ups. Points and lives are left out.</source>
        <translation>强化道具的符号。不含分数和生命。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Break every brick</source>
        <translation>打碎所有砖块</translation>
    </message>
    <message>
        <source>Break the targets</source>
        <translation>打碎靶子</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>击败首领</translation>
    </message>
    <message>
        <source>Break through to the top</source>
        <translation>突破到顶部</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>坚持下去</translation>
    </message>
    <message>
        <source>As the world</source>
        <translation>与世界相同</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>群峰</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>City</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>不带引号的 true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 的数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>two numbers such as [280, 120], each from %1 to %2</source>
        <translation>形如 [280, 120] 的两个数，各在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>a list of places such as [[280, 120]], with numbers from %1 to %2</source>
        <translation>形如 [[280, 120]] 的位置列表，数值在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>a list of numbers from %1 to %2</source>
        <translation>%1 到 %2 的数的列表</translation>
    </message>
    <message>
        <source>the symbols of drops, in quotes</source>
        <translation>带引号的道具符号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 items</source>
        <translation>&quot;%1&quot; 超过了 %2 项的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>If the goal is targets, only the bricks with this mark must go.</source>
        <translation>若目标是靶子，只需打碎带此标记的砖块。</translation>
    </message>
    <message>
        <source>A breakable brick of any kind takes this colour.</source>
        <translation>任何可破坏的砖块都会变成此颜色。</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>宝石：%1 / %2</translation>
    </message>
    <message>
        <source>No object is chosen</source>
        <translation>未选择对象</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Make Group from Selection</source>
        <translation>将选区设为组</translation>
    </message>
    <message>
        <source>Paint Inside Group</source>
        <translation>在组内绘制</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>添加路径点</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>复制对象</translation>
    </message>
    <message>
        <source>Next Handle</source>
        <translation>下一个控制点</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>下一个对象</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>上一个对象</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Drag objects and their handles. Shift+click adds a path point; a double click paints inside a group.</source>
        <translation>拖动对象及其控制点。Shift+单击添加路径点；双击在组内绘制。</translation>
    </message>
    <message>
        <source>Erase marks</source>
        <translation>擦除标记</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>播放运动</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Painting inside: %1</source>
        <translation>正在绘制：%1</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>门</translation>
    </message>
    <message>
        <source>A group of walls. Drag a switch&apos;s wire onto it.</source>
        <translation>一组墙。把开关的连线拖到它上面。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>Phases at health</source>
        <translation>阶段生命值</translation>
    </message>
    <message>
        <source>Centre on What It Rides</source>
        <translation>居中于搭载对象</translation>
    </message>
    <message>
        <source>the level&apos;s objects are too large: together past the limit of %1 fields</source>
        <translation>关卡的对象太大：合计超过 %1 个场地的上限</translation>
    </message>
    <message>
        <source>The bot: idle, novice, average (the default) or expert.</source>
        <translation>机器人：idle、novice、average（默认）或 expert。</translation>
    </message>
    <message>
        <source>Give no help: no finale, sparks or assist capsules.</source>
        <translation>不提供帮助：没有终章、火花和辅助道具。</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准 %1</translation>
    </message>
    <message>
        <source>Hold the right button, or %1, to pull the ball toward the paddle.</source>
        <translation>按住右键或 %1，把球拉向挡板。</translation>
    </message>
    <message>
        <source>Last bricks: each return charges a strike</source>
        <translation>最后的砖块：每次回球蓄一道闪电</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Time %1, par %2</source>
        <translation>用时 %1，标准 %2</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>%1 tries it again</source>
        <translation>按 %1 再试一次</translation>
    </message>
    <message>
        <source>Pull the ball (hold)</source>
        <translation>牵引球（按住）</translation>
    </message>
    <message>
        <source>Retry, or rewind in practice (hold)</source>
        <translation>重试，练习时倒退（按住）</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>快于标准</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>标准时间</translation>
    </message>
    <message>
        <source>Set by the bots</source>
        <translation>由机器人设定</translation>
    </message>
    <message>
        <source>The seconds to beat for a medal, on normal difficulty.</source>
        <translation>普通难度下获得奖牌所需的秒数。</translation>
    </message>
    <message>
        <source>Whether the finale and other help come. Turn it off for a puzzle.</source>
        <translation>是否出现终章和其他帮助。谜题关卡请关闭。</translation>
    </message>
    <message>
        <source>Bank shot</source>
        <translation>反弹球</translation>
    </message>
    <message>
        <source>Curve shot</source>
        <translation>弧线球</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>墙后连击</translation>
    </message>
    <message>
        <source>Narrow save</source>
        <translation>险球救起</translation>
    </message>
    <message>
        <source>Clean finish</source>
        <translation>漂亮收尾</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>终章</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>牵引</translation>
    </message>
    <message>
        <source>Spare balls</source>
        <translation>备用球</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>High score!</source>
        <translation>最高分！</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>要超越：%L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先得 %1 分</translation>
    </message>
    <message>
        <source>Nothing hit: down to ×%1</source>
        <translation>未命中：降至 ×%1</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>此前最佳</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>这里还没有内容。</translation>
    </message>
    <message>
        <source>Score %L1, level %2</source>
        <translation>得分 %L1，第 %2 关</translation>
    </message>
    <message>
        <source>Colour &amp;Marks</source>
        <translation>颜色标记(&amp;M)</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>按 %1 继续</translation>
    </message>
    <message>
        <source>best %L1</source>
        <translation>最高 %L1</translation>
    </message>
    <message>
        <source>fastest %1</source>
        <translation>最快 %1</translation>
    </message>
    <message>
        <source>%1/%2 cleared</source>
        <translation>已通过 %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n 枚奖牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the boss of world %1 to come here.</source>
        <translation>击败世界 %1 的首领后可进入。</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n more level(s) before this one.</source>
        <translation>
            <numerusform>先再通过前面的 %n 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens with %1 gems, and you have %2.</source>
        <translation>需要 %1 颗宝石，你有 %2 颗。</translation>
    </message>
    <message>
        <source>It opens when the last boss has fallen.</source>
        <translation>击败最终首领后开启。</translation>
    </message>
    <message>
        <source>With run, and no file: play whole runs, picking perks at random.</source>
        <translation>指定 run 且不给文件：随机选择天赋，打完整次闯关。</translation>
    </message>
    <message>
        <source>In runs, pick perks of this family whenever possible.</source>
        <translation>闯关时尽量选择该系的天赋。</translation>
    </message>
    <message>
        <source>Give files, or else --mode run. --family is only for runs; --level and --record are only for files.</source>
        <translation>请给出文件或 --mode run。--family 仅用于闯关；--level 和 --record 仅用于文件。</translation>
    </message>
    <message>
        <source>Runs won: %1/%2. Median time: %3</source>
        <translation>获胜：%1/%2。用时中位数：%3</translation>
    </message>
    <message>
        <source>Blue: the mouse, %1 and %2, or a second controller. Gold: %3 and %4, or a controller.</source>
        <translation>蓝方：鼠标、%1 和 %2 或第二个手柄。金方：%3 和 %4 或手柄。</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>天赋</translation>
    </message>
    <message>
        <source>Start at once: classic, campaign, duel or run.</source>
        <translation>立即开始：classic、campaign、duel 或 run。</translation>
    </message>
    <message>
        <source>A run chooses its own levels.</source>
        <translation>闯关会自行选择关卡。</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>Run won!</source>
        <translation>闯关成功！</translation>
    </message>
    <message>
        <source>Run over</source>
        <translation>闯关结束</translation>
    </message>
    <message>
        <source>Now open: %1</source>
        <translation>已开启：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>寒霜</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>丛林</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>铁锈</translation>
    </message>
    <message>
        <source>The ball is faster</source>
        <translation>球更快</translation>
    </message>
    <message>
        <source>The paddle is narrower</source>
        <translation>挡板更窄</translation>
    </message>
    <message>
        <source>The boss is tougher</source>
        <translation>首领更强</translation>
    </message>
    <message>
        <source>A diver haunts every level</source>
        <translation>每关都有俯冲者</translation>
    </message>
    <message>
        <source>Medals earn no rerolls</source>
        <translation>奖牌不再换重抽</translation>
    </message>
    <message>
        <source>A turret guards every level</source>
        <translation>每关都有炮台</translation>
    </message>
    <message>
        <source>One ball fewer</source>
        <translation>少一个球</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>At each serve</source>
        <translation>每次发球</translation>
    </message>
    <message>
        <source>At each return</source>
        <translation>每次回球</translation>
    </message>
    <message>
        <source>Every %1 returns</source>
        <translation>每回球 %1 次</translation>
    </message>
    <message>
        <source>Every %1 bricks</source>
        <translation>每 %1 块砖</translation>
    </message>
    <message>
        <source>Every %1 hits that break nothing</source>
        <translation>每 %1 次未击碎的命中</translation>
    </message>
    <message>
        <source>Every %1 bounces off a wall</source>
        <translation>每撞墙 %1 次</translation>
    </message>
    <message>
        <source>Every %1 blasts</source>
        <translation>每 %1 次爆炸</translation>
    </message>
    <message>
        <source>At each capsule caught</source>
        <translation>每接住一个道具</translation>
    </message>
    <message>
        <source>Every %1 capsules caught</source>
        <translation>每接住 %1 个道具</translation>
    </message>
    <message>
        <source>When any ball falls</source>
        <translation>任一球落下时</translation>
    </message>
    <message>
        <source>At each named shot</source>
        <translation>每次特技击球</translation>
    </message>
    <message>
        <source>Every %1 named shots</source>
        <translation>每 %1 次特技击球</translation>
    </message>
    <message>
        <source>Every %1 steps up of the multiplier</source>
        <translation>倍率每上升 %1 次</translation>
    </message>
    <message>
        <source>When a miss lowers the multiplier</source>
        <translation>未命中使倍率下降时</translation>
    </message>
    <message>
        <source>Every %1 shots</source>
        <translation>每射击 %1 次</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>For each %L1 s of pulling</source>
        <translation>每牵引 %L1 秒</translation>
    </message>
    <message>
        <source>“%1” for %2 s</source>
        <translation>获得“%1” %2 秒</translation>
    </message>
    <message>
        <source>you get “%1”</source>
        <translation>获得“%1”</translation>
    </message>
    <message>
        <source>the capsule “%1” falls</source>
        <translation>掉落道具“%1”</translation>
    </message>
    <message numerus="yes">
        <source>lightning blows up %n brick(s)</source>
        <translation>
            <numerusform>闪电引爆 %n 块砖</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bricks turn explosive</source>
        <translation>%1 块砖变成炸药</translation>
    </message>
    <message>
        <source>a ball splits in two</source>
        <translation>一个球一分为二</translation>
    </message>
    <message>
        <source>lightning breaks %1 bricks</source>
        <translation>闪电击碎 %1 块砖</translation>
    </message>
    <message>
        <source>a beam cuts across the field</source>
        <translation>光束横扫场地</translation>
    </message>
    <message>
        <source>a beam cuts straight up</source>
        <translation>光束竖直切开</translation>
    </message>
    <message numerus="yes">
        <source>the paddle fires %n shot(s)</source>
        <translation>
            <numerusform>挡板射出 %n 发</numerusform>
        </translation>
    </message>
    <message>
        <source>the ball turns to the nearest brick</source>
        <translation>球转向最近的砖块</translation>
    </message>
    <message>
        <source>the pull is refilled</source>
        <translation>牵引补满</translation>
    </message>
    <message>
        <source>%L1 points, times the multiplier</source>
        <translation>%L1 分乘以倍率</translation>
    </message>
    <message>
        <source>Length of the pull</source>
        <translation>牵引时长</translation>
    </message>
    <message>
        <source>Strength of the pull</source>
        <translation>牵引强度</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Speed of capsules</source>
        <translation>道具速度</translation>
    </message>
    <message>
        <source>Time to reload</source>
        <translation>装填时间</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a perk&apos;s trigger, and its effect</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>鞭炮</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>布雷</translation>
    </message>
    <message>
        <source>Hot Ball</source>
        <translation>炽热之球</translation>
    </message>
    <message>
        <source>Booby Trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>Aftershock</source>
        <translation>余震</translation>
    </message>
    <message>
        <source>Parting Gift</source>
        <translation>临别赠礼</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双子</translation>
    </message>
    <message>
        <source>Hatchery</source>
        <translation>孵化</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>回声</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>细胞分裂</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>弹片</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>返场</translation>
    </message>
    <message>
        <source>Pinball Wizard</source>
        <translation>弹珠高手</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>钻头</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>长矛</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静电</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>镰刀</translation>
    </message>
    <message>
        <source>Opening Cut</source>
        <translation>起手刀</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>凿子</translation>
    </message>
    <message>
        <source>Crescendo</source>
        <translation>渐强</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>后坐力</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>哨兵</translation>
    </message>
    <message>
        <source>Salute</source>
        <translation>礼炮</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>军火库</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>曳光弹</translation>
    </message>
    <message>
        <source>Hair Trigger</source>
        <translation>快枪手</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>长臂</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>长鞭</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>牵引光束</translation>
    </message>
    <message>
        <source>Dynamo</source>
        <translation>发电机</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>弹弓</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>存钱罐</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>磁石</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>糖分飙升</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>降落伞</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>福袋</translation>
    </message>
    <message>
        <source>Picnic Rug</source>
        <translation>野餐垫</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>空投</translation>
    </message>
    <message>
        <source>Broad Bat</source>
        <translation>宽板</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>安全网</translation>
    </message>
    <message>
        <source>Flypaper</source>
        <translation>粘蝇纸</translation>
    </message>
    <message>
        <source>Growth Spurt</source>
        <translation>猛长</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>潜望镜</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>刹车</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>九条命</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>玻璃大炮</translation>
    </message>
    <message>
        <source>Overdrive</source>
        <translation>超速</translation>
    </message>
    <message>
        <source>High Stakes</source>
        <translation>豪赌</translation>
    </message>
    <message>
        <source>Guillotine</source>
        <translation>断头台</translation>
    </message>
    <message>
        <source>Famine</source>
        <translation>饥荒</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>重负</translation>
    </message>
    <message>
        <source>Tantrum</source>
        <translation>暴怒</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Cluster Bomb</source>
        <translation>连环爆</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>雷暴</translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation>加特林</translation>
    </message>
    <message>
        <source>Singularity</source>
        <translation>奇点</translation>
    </message>
    <message>
        <source>Cornucopia</source>
        <translation>聚宝盆</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>堡垒</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>轨道炮</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Set off %1 blasts in one run</source>
        <translation>一次闯关中引发 %1 次爆炸</translation>
    </message>
    <message>
        <source>Many balls</source>
        <translation>多球</translation>
    </message>
    <message>
        <source>Let %1 balls fall in one run</source>
        <translation>一次闯关中让 %1 个球落下</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>Break %1 bricks in one run</source>
        <translation>一次闯关中击碎 %1 块砖</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>枪炮</translation>
    </message>
    <message>
        <source>Fire %1 shots in one run</source>
        <translation>一次闯关中射击 %1 次</translation>
    </message>
    <message>
        <source>Pull for %1 seconds in one run</source>
        <translation>一次闯关中牵引 %1 秒</translation>
    </message>
    <message>
        <source>Catch %1 capsules in one run</source>
        <translation>一次闯关中接住 %1 个道具</translation>
    </message>
    <message>
        <source>Return the ball %1 times in one run</source>
        <translation>一次闯关中回球 %1 次</translation>
    </message>
    <message>
        <source>Gambles</source>
        <translation>赌注</translation>
    </message>
    <message>
        <source>Make %1 named shots in one run</source>
        <translation>一次闯关中完成 %1 次特技击球</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>Co-op with a bot</source>
        <translation>与机器人合作</translation>
    </message>
    <message>
        <source>Co-op for two</source>
        <translation>双人合作</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Perks and a boss</source>
        <translation>天赋与首领</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>难度：%1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>%1 more perks</source>
        <translation>%1 个新天赋</translation>
    </message>
</context>
<context>
    <name>editor::Arranger</name>
    <message>
        <source>Wire switch</source>
        <translation>连接开关</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>添加对象</translation>
    </message>
    <message>
        <source>Delete object</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Delete path point</source>
        <translation>删除路径点</translation>
    </message>
    <message>
        <source>Add path point</source>
        <translation>添加路径点</translation>
    </message>
</context>
<context>
    <name>editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A drop needs a brick</source>
        <translation>道具需要放在砖块上</translation>
    </message>
    <message>
        <source>Walled in</source>
        <translation>被墙围住</translation>
    </message>
    <message>
        <source>Behind steel</source>
        <translation>被钢铁挡住</translation>
    </message>
</context>
<context>
    <name>editor::CurvePanel</name>
    <message>
        <source>Difficulty curve</source>
        <translation>难度曲线</translation>
    </message>
    <message>
        <source>Levels played</source>
        <translation>已试玩的关卡</translation>
    </message>
    <message>
        <source>%1: difficulty %2, median time %3</source>
        <translation>%1：难度 %2，用时中位数 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Document</name>
    <message>
        <source>Delete level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Edit brick map</source>
        <translation>编辑砖块图</translation>
    </message>
    <message>
        <source>Edit drop map</source>
        <translation>编辑道具图</translation>
    </message>
    <message>
        <source>Discard typed text</source>
        <translation>放弃输入的文本</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>未应用：%1</translation>
    </message>
</context>
<context>
    <name>editor::DocumentFile</name>
    <message>
        <source>This is an LBreakout set. Saving makes a JSON copy and leaves the set as it is.</source>
        <translation>这是 LBreakout 关卡集。保存时会生成 JSON 副本，原文件保持不变。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed by another program. Saving over it loses those changes.</source>
        <translation>“%1”已被其他程序修改。覆盖保存会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. Save them?</source>
        <translation>“%1”有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>Level %1, brick map</source>
        <translation>第 %1 关，砖块图</translation>
    </message>
    <message>
        <source>Level %1, drop map</source>
        <translation>第 %1 关，道具图</translation>
    </message>
    <message>
        <source>Discard the Text</source>
        <translation>放弃文本</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>保存其余内容</translation>
    </message>
    <message>
        <source>Typed text holds a mistake, so it is not part of the pack:

%1</source>
        <translation>输入的文本有错误，因此不属于关卡包：

%1</translation>
    </message>
</context>
<context>
    <name>editor::DraftKeeper</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>若程序崩溃，未保存的内容将丢失。%1</translation>
    </message>
    <message>
        <source>Unsaved work was found but cannot be restored: %1

It is kept as %2</source>
        <translation>发现未保存的内容，但无法恢复：%1

已保留为 %2</translation>
    </message>
    <message>
        <source>Brickbat ended with unsaved work on &quot;%1&quot; (%2). Restore it?</source>
        <translation>Brickbat 退出时“%1”有未保存的内容（%2）。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>稍后询问(&amp;L)</translation>
    </message>
</context>
<context>
    <name>editor::Easel</name>
    <message>
        <source>Make group</source>
        <translation>建立组</translation>
    </message>
</context>
<context>
    <name>editor::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>换一个(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
</context>
<context>
    <name>editor::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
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
        <translation>砖块图(&amp;M)</translation>
    </message>
    <message>
        <source>Drop &amp;map</source>
        <translation>道具图(&amp;M)</translation>
    </message>
    <message>
        <source>Brick map</source>
        <translation>砖块图</translation>
    </message>
    <message>
        <source>Drop map</source>
        <translation>道具图</translation>
    </message>
    <message>
        <source>Type or paste rows of bricks, such as RRRR|BBBB</source>
        <translation>键入或粘贴砖块行，例如 RRRR|BBBB</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>未应用：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s) went with the bricks that were removed.</source>
        <translation>
            <numerusform>%n 个道具随被移除的砖块一起消失了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>This text fits the level now, but is not applied yet.</source>
        <translation>此文本现在适合该关卡，但尚未应用。</translation>
    </message>
</context>
<context>
    <name>editor::NoticeBar</name>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>editor::PalettePanel</name>
    <message>
        <source>&amp;Bricks</source>
        <translation>砖块(&amp;B)</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>耐久</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>&amp;Drops</source>
        <translation>道具(&amp;D)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Brick palette</source>
        <translation>砖块调色板</translation>
    </message>
    <message>
        <source>Drop palette</source>
        <translation>道具调色板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <comment>name (symbol): description</comment>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
</context>
<context>
    <name>editor::PictureDialog</name>
    <message>
        <source>&amp;Keep the picture&apos;s proportions</source>
        <translation>保持图片比例(&amp;K)</translation>
    </message>
    <message>
        <source>Leave the &amp;background empty</source>
        <translation>背景留空(&amp;B)</translation>
    </message>
    <message>
        <source>Level from Picture</source>
        <translation>从图片生成关卡</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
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
        <translation>将黑色部分变为银色(&amp;S)</translation>
    </message>
</context>
<context>
    <name>editor::PlaytestPanel</name>
    <message>
        <source>Histogram of times</source>
        <translation>用时直方图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>The bots are models of players, not measured people.</source>
        <translation>机器人是玩家的模型，并非真人的实测数据。</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Large, bright spots go last. Red rings never go.</source>
        <translation>大而亮的点最后被击碎。红圈表示从未被击碎。</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>Watch a typical game</source>
        <translation>观看典型的一局</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>Watch the worst game</source>
        <translation>观看最差的一局</translation>
    </message>
    <message>
        <source>Difficulty %L1 of 10</source>
        <translation>难度 %L1 / 10</translation>
    </message>
    <message>
        <source>%1% cleared, in %2</source>
        <translation>通关率 %1%，用时 %2</translation>
    </message>
    <message>
        <source>Balls lost %L1, assists %L2</source>
        <translation>失球 %L1，辅助 %L2</translation>
    </message>
    <message numerus="yes">
        <source>From %n game(s): the median time, and the balls and assists of one game.</source>
        <translation>
            <numerusform>基于 %n 局：用时为中位数，失球和辅助为每局的数量。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3 cleared, %4 not</source>
        <translation>%1 至 %2：%3 局通关，%4 局未通关</translation>
    </message>
</context>
<context>
    <name>editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>A ball can reach every brick.</source>
        <translation>球可以到达每一块砖。</translation>
    </message>
</context>
<context>
    <name>editor::Selection</name>
    <message>
        <source>Move selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>editor::StatusLine</name>
    <message numerus="yes">
        <source>%n brick(s)</source>
        <translation>
            <numerusform>%n 块砖</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to break</source>
        <translation>
            <numerusform>需击碎 %n 块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n 个道具</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>editor::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Level commands</source>
        <translation>关卡命令</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
</TS>
