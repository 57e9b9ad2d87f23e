#include "editor/panels/canvas_bar.h"

#include "core/level/choreography.h"
#include "core/text.h"
#include "editor/icons.h"
#include "editor/panels/property_forms.h"
#include "editor/widgets/messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace editor {
namespace {

/// A click on a slider's track goes straight there.
class JumpingStyle : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? int(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

class TimeBar : public QWidget
{
public:
    TimeBar(Easel &easel, QWidget *parent) : QWidget(parent), m_easel(easel), m_arranger(easel.arranger())
    {
        m_play->setCheckable(true);
        m_play->setChecked(true);
        m_play->setAccessibleName(Text::tr("Play motion"));
        m_play->setToolTip(m_play->accessibleName());
        m_time->setAccessibleName(Text::tr("Time"));
        auto *jumping = new JumpingStyle;
        jumping->setParent(m_time);
        m_time->setStyle(jumping);
        m_time->setPageStep(stepsPerSecond);
        m_clock->setMinimumWidth(fontMetrics().horizontalAdvance("000.0"));
        m_phase->setAccessibleName(Text::tr("Boss phases"));
        m_phase->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget *part : QWidgetList{m_play, m_time, m_clock, m_phase})
            layout->addWidget(part);

        m_frames.setInterval(16);
        connect(&m_frames, &QTimer::timeout, this, &TimeBar::advance);
        connect(m_play, &QToolButton::toggled, this, &TimeBar::showState);
        connect(m_time, &QSlider::valueChanged, this, [this](int steps) {
            m_arranger.showMoment(double(steps) / stepsPerSecond, m_arranger.phase());
            m_play->setChecked(false);
        });
        connect(m_phase, &QComboBox::activated, this, [this](int phase) { m_arranger.showMoment(0, phase); });
        connect(&easel, &Easel::kitChanged, this, &TimeBar::showState);
        connect(&m_arranger, &Arranger::choiceChanged, this, &TimeBar::showState);
        connect(&m_arranger, &Arranger::changed, this, &TimeBar::showTime);
        showState();
    }

protected:
    void showEvent(QShowEvent *) override { showState(); }
    void hideEvent(QHideEvent *) override { m_frames.stop(); }

private:
    static constexpr int stepsPerSecond = 10;

    void advance()
    {
        const double seconds = m_arranger.seconds() + double(m_sinceFrame.restart()) / 1000;
        if (!m_arranger.isDragging()) // So that what is held stays under the pointer.
            m_arranger.showMoment(seconds * stepsPerSecond > m_time->maximum() ? 0 : seconds, m_arranger.phase());
    }

    void showState()
    {
        if (isHidden() == m_easel.isArranging())
            setVisible(m_easel.isArranging());
        m_frames.stop();
        if (isHidden())
            return;
        const Level &level = m_easel.document().level();
        double longest = std::max(60, level.settings.seconds);
        for (const Object &object : level.objects)
            longest = std::max(longest, object.seconds);
        const QSignalBlocker quiet(m_time);
        m_time->setMaximum(int(longest * stepsPerSecond));
        m_phase->clear();
        for (int phase = 0; phase <= level.phaseShares().size(); ++phase)
            m_phase->addItem(Text::tr("Phase %1").arg(phase + 1));
        m_phase->setCurrentIndex(m_arranger.phase());
        m_phase->setVisible(m_phase->count() > 1);
        m_play->setIcon(glyphIcon(m_play->isChecked() ? "f11313717 f51717757" : "f108418"));
        m_sinceFrame.start();
        if (m_play->isChecked() && isVisible() && Choreography(level.objects).moves())
            m_frames.start();
        showTime();
    }

    void showTime()
    {
        const QSignalBlocker quiet(m_time);
        m_time->setValue(qRound(m_arranger.seconds() * stepsPerSecond));
        m_clock->setText(locale().toString(m_arranger.seconds(), 'f', 1));
    }

    Easel &m_easel;
    Arranger &m_arranger;
    QToolButton *m_play = new QToolButton;
    QSlider *m_time = new QSlider(Qt::Horizontal);
    QLabel *m_clock = new QLabel;
    QComboBox *m_phase = new QComboBox;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace

QWidget *newTimeBar(Easel &easel, QWidget *parent)
{
    return new TimeBar(easel, parent);
}

QWidget *newGroupBar(Easel &easel, QWidget *parent)
{
    Document &document = easel.document();
    auto *bar = new QWidget(parent);
    QLabel *title = plainLabel();
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *done = new QToolButton;
    done->setText(Text::tr("Done"));
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(title, 1);
    layout->addLayout(newSizeFields(document, true));
    layout->addWidget(done);
    QObject::connect(done, &QToolButton::clicked, bar, [&easel] { easel.chooseTool(Tool::Arrange); });
    QObject::connect(&document, &Document::changed, bar, [&document, bar, title] {
        bar->setVisible(document.paintedGroup() >= 0);
        title->setText(
            Text::tr("Painting inside: %1").arg(document.level().objects.value(document.paintedGroup()).title()));
    });
    bar->hide();
    return bar;
}

} // namespace editor
