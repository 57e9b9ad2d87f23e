#include "app/window/replay_bar.h"

#include "core/play/recording_file.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

ReplayBar::ReplayBar(GameHost &host) : QToolBar(tr("Replay"))
{
    setMovable(false);
    const int length = host.session().recording().length();

    auto *pause = new QPushButton(tr("Pause"));
    pause->setCheckable(true);
    connect(pause, &QPushButton::clicked, this,
            [&host](bool paused) { paused ? host.loop.pause() : host.loop.resume(); });
    connect(&host.loop, &GameLoop::stateChanged, this,
            [&host, pause] { pause->setChecked(host.loop.state() == GameLoop::State::Paused); });

    auto *speed = new QComboBox;
    speed->setAccessibleName(tr("Speed"));
    for (const int percent : {25, 50, 100, 200, 400, 800})
        speed->addItem(QString("×%L1").arg(percent / 100.0), percent);
    speed->setCurrentIndex(speed->findData(100));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [&host, speed] { host.loop.setSpeed(speed->currentData().toInt()); });

    auto *position = new QSlider(Qt::Horizontal);
    position->setObjectName("position");
    position->setAccessibleName(tr("Position"));
    position->setRange(0, length);
    position->setSingleStep(ticksIn(2));
    position->setPageStep(std::max(ticksIn(5), length / 20));
    connect(position, &QSlider::valueChanged, this, [&host](int tick) { host.loop.seek(tick); });

    auto *time = new QLabel;
    time->setMargin(4);
    const auto follow = [&host, position, time, length] {
        const int tick = host.session().position();
        if (const QSignalBlocker blocker(position); !position->isSliderDown())
            position->setValue(tick);
        time->setText(clockText(tick) + " / " + clockText(length));
    };
    connect(&host.loop, &GameLoop::advanced, this, follow);
    follow();

    for (QWidget *widget : std::initializer_list<QWidget *>{pause, speed, position, time})
        addWidget(widget);
    if (const int rules = host.session().recording().label.rules; rules != rulesVersion)
        addWidget(new QLabel(rules < rulesVersion ? tr("Made under earlier rules") : tr("Made under later rules")));
}
