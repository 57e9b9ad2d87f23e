#pragma once

#include "editor/model/document.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace editor {

class BarPlot;

/// The average bot's difficulty of every level in the pack. While it can be seen, it plays the levels that changed.
class CurvePanel : public QWidget
{
    Q_OBJECT

public:
    explicit CurvePanel(Document &document);
    ~CurvePanel() override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Rating {
        QString key;
        double difficulty = 0;
        double clearedShare = 0;
        double medianSeconds = 0;
    };

    void rateNewLevels();
    void plot();

    Document &m_document;
    BarPlot *m_plot;
    QProgressBar *m_progress;
    QTimer m_settle;
    QList<Level> m_levels;
    QStringList m_keys; ///< One for each of those levels.
    QHash<QString, Rating> m_ratings;
    QThreadPool m_pool; ///< A large pack would keep all else in a shared one waiting.
    QFutureWatcher<Rating> m_rating;
};

} // namespace editor
