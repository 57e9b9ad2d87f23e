#include "editor/panels/map_field.h"

#include "core/art/theme.h"
#include "editor/messages.h"
#include "editor/panels/field_undo.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace editor {
namespace {

/// The level with the grid and the bricks of `map`. It keeps its names, and the drops whose bricks remain.
Result<Level, MapFailure> withBrickMap(Level level, const QString &map)
{
    const auto bricks = parseBrickMap(map, level.grid().stagger);
    if (!bricks)
        return bricks.failure();
    level.setGrid(bricks->grid());
    level.grid().forEachCell([&](Cell cell) {
        if (bricks->at(cell).brick != level.at(cell).brick)
            Ink::of(Layer::Bricks, bricks->at(cell)).paint(level, cell);
    });
    return level;
}

} // namespace

/// Wraps after whole rows, so that they line up beneath one another.
class MapText : public QPlainTextEdit
{
public:
    void wrapAfterRowsOf(int symbols)
    {
        m_rowSymbols = symbols;
        const double symbolWidth = QFontMetricsF(font()).horizontalAdvance('.');
        const double inset = 2 * document()->documentMargin() + symbolWidth / 2;
        const double room = width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - inset;
        const double spare = room > symbols * symbolWidth ? std::fmod(room, symbols * symbolWidth) : 0;
        if (viewportMargins().right() != int(spare))
            setViewportMargins(0, 0, int(spare), 0);
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        wrapAfterRowsOf(m_rowSymbols);
        QPlainTextEdit::resizeEvent(event);
    }

private:
    int m_rowSymbols = 1;
};

MapField::MapField(Easel &easel) : m_easel(easel), m_caption(new QLabel), m_text(new MapText), m_mistake(plainLabel())
{
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_text->setAcceptDrops(false);             // A dropped file is for the window to open.
    m_text->setBackgroundRole(QPalette::Base); // For the margin that wrapping leaves.
    m_text->setAutoFillBackground(true);
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setMinimumHeight(2 * m_text->fontMetrics().height());
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    shareUndo(m_text, easel.document());
    m_caption->setBuddy(m_text);
    m_mistake->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_caption);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_mistake);

    connect(m_text, &QPlainTextEdit::textChanged, this, &MapField::takeText);
    connect(&easel.document(), &Document::changed, this, &MapField::showLevel);
    connect(&easel, &Easel::kitChanged, this, [this] {
        if (m_layer != m_easel.kit().layer)
            showLevel();
    });
    showLevel();
}

void MapField::showLevel()
{
    if (m_busy)
        return;
    const QScopedValueRollback busy(m_busy, true);
    m_layer = m_easel.kit().layer;
    const bool bricks = m_layer == Layer::Bricks;
    m_caption->setText(bricks ? tr("Brick &map") : tr("Drop &map"));
    m_text->setAccessibleName(bricks ? tr("Brick map") : tr("Drop map"));
    markMistake(std::nullopt);

    const Level &level = m_easel.document().level();
    QString map = bricks ? brickMap(level) : dropMap(level);
    // A new level leaves the field clear, so a map can be typed straight in.
    if (bricks && map == brickMap(Level()))
        map.clear();
    m_text->setPlaceholderText(bricks ? tr("Type or paste rows of bricks, such as RRRR|BBBB") : QString());
    m_text->wrapAfterRowsOf(level.grid().stagger ? 2 * level.grid().columns + 1 : level.grid().columns + 1);
    if (map == m_text->toPlainText())
        return;
    const int position = m_text->textCursor().position();
    m_text->setPlainText(map);
    if (m_text->hasFocus()) {
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(std::min(position, int(map.size())));
        m_text->setTextCursor(cursor);
    }
}

void MapField::takeText()
{
    if (m_busy)
        return;
    const QScopedValueRollback busy(m_busy, true);
    const bool bricks = m_layer == Layer::Bricks;
    Document &document = m_easel.document();
    std::optional<MapFailure> mistake;
    int lostDrops = 0;
    document.reviseLevel(bricks ? tr("Edit brick map") : tr("Edit drop map"), [&](Level &level) {
        const QString map = m_text->toPlainText();
        const auto typed = bricks ? withBrickMap(level, map) : withDropMap(level, map);
        const Level before = std::exchange(level, typed ? *typed : document.level());
        if (!typed)
            mistake = typed.failure();
        else if (!bricks && dropMap(level) == dropMap(before)) // Random drops stay on until one is placed.
            level.placesDrops = before.placesDrops;
        else if (bricks)
            lostDrops = countTiles(before).drops - countTiles(level).drops;
    });
    markMistake(mistake);
    if (lostDrops > 0) {
        m_mistake->setText(tr("%n drop(s) went with the bricks that were removed.", nullptr, lostDrops));
        m_mistake->show();
    }
}

void MapField::markMistake(const std::optional<MapFailure> &mistake)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (mistake) {
        QTextEdit::ExtraSelection mark{QTextCursor(m_text->document()), {}};
        mark.cursor.setPosition(int(mistake->offset));
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        mark.format.setBackground(QColor(ink::danger));
        mark.format.setForeground(QColor(ink::night));
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marks << mark;
    }
    m_text->setExtraSelections(marks);
    m_easel.document().hasUnappliedText = mistake && !m_text->toPlainText().trimmed().isEmpty();
    m_mistake->setText(mistake ? tr("Not applied: %1").arg(mistake->message) : QString());
    m_mistake->setVisible(mistake.has_value());
    m_text->setAccessibleDescription(m_mistake->text());
}

} // namespace editor
