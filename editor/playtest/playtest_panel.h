#pragma once

#include "editor/model/document.h"
#include "editor/playtest/heat_map.h"

#include <QFutureWatcher>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace editor {

class BarPlot;

/// Lets a bot play the level on show after each edit, while the panel or its heat map can be seen.
class PlaytestPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlaytestPanel(Document &document);
    ~PlaytestPanel() override;

    /// Of the level as it is now; nothing while the games are being played.
    const std::optional<LevelReport> &report() const { return m_report; }

Q_SIGNALS:
    void heatChanged(const editor::HeatMap &heat);
    void watchRequested(const Level &level, quint64 seed, Skill skill);

protected:
    void showEvent(QShowEvent *event) override;

private:
    PlaytestOptions options() const;
    void follow();
    void showReport();
    void showHistogram(const LevelReport &report);

    Document &m_document;
    QLabel *m_figures;
    BarPlot *m_histogram;
    QComboBox *m_skill;
    QCheckBox *m_heat;
    QList<QPushButton *> m_watchButtons;
    std::optional<std::pair<Level, Skill>> m_tested;
    std::optional<LevelReport> m_report;
    QFutureWatcher<GameReport> m_games;
};

} // namespace editor
