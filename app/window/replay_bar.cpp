#include "app/window/replay_bar.h"

#include "app/pages/choosers.h"
#include "app/pages/menu_button.h"
#include "app/pages/page_style.h"

#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace {

/// A click goes straight to its place.
class SeekBar : public QSlider
{
public:
    SeekBar() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->position().toPoint().x(), width()));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

ReplayBar::ReplayBar(GameHost &host, double unit) : QToolBar(tr("Replay"))
{
    setMovable(false);
    setStyleSheet(
        pageStyle(unit) +
        QString("QToolBar { background: %1; border: 0; padding: 4px; spacing: 8px; }").arg(QColor(ink::night).name()));
    const int length = host.session().recording().length();

    auto *pause = new MenuButton(tr("Pause"), this);
    const auto paused = [&host] { return host.loop.state() == GameLoop::State::Paused; };
    connect(pause, &QPushButton::clicked, this, [&host, paused] {
        const bool goesOn = paused() || host.session().ended();
        if (host.session().ended())
            host.loop.seek(0);
        goesOn ? host.loop.resume() : host.loop.pause();
    });
    connect(&host, &GameHost::changed, this, [&host, pause, paused] {
        pause->setText(host.session().ended() ? tr("Watch again") : paused() ? tr("Resume") : tr("Pause"));
    });

    auto *speed = new Chooser(tr("Speed"));
    for (const int percent : {25, 50, 100, 200, 400, 800})
        speed->addItem(QString("×%L1").arg(percent / 100.0), percent);
    speed->setCurrentIndex(speed->findData(100));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [&host, speed] { host.loop.setSpeed(speed->currentData().toInt()); });

    auto *position = new SeekBar;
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

    for (QWidget *widget : std::initializer_list<QWidget *>{pause, speed, position}) {
        widget->setFocusPolicy(Qt::TabFocus); // After a click, the game's keys still work.
        addWidget(widget);
    }
    addWidget(time);
}
