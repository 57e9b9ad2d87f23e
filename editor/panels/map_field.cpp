#include "editor/panels/map_field.h"

#include "core/art/theme.h"
#include "editor/panels/field_undo.h"
#include "editor/widgets/messages.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace editor {
namespace {

Layer typedLayer(const Kit &kit)
{
    return kit.layer == Layer::Drops ? Layer::Drops : Layer::Bricks;
}

QTextEdit::ExtraSelection mistakeMark(QTextDocument *text, int offset)
{
    QTextEdit::ExtraSelection mark{QTextCursor(text), {}};
    mark.cursor.setPosition(offset);
    mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    mark.format.setBackground(QColor(ink::danger));
    mark.format.setForeground(QColor(ink::night));
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    return mark;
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

MapField::MapField(Easel &easel)
    : m_easel(easel), m_caption(new QLabel), m_text(new MapText), m_verdict(plainLabel()),
      m_apply(new QPushButton(tr("Apply"))), m_discard(new QPushButton(tr("Discard")))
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
    m_verdict->setWordWrap(true);
    auto *verdict = new QHBoxLayout;
    verdict->addWidget(m_verdict, 1);
    for (QPushButton *button : {m_apply, m_discard}) {
        button->setAutoDefault(false); // Enter belongs to the fields.
        verdict->addWidget(button);
    }

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_caption);
    layout->addWidget(m_text, 1);
    layout->addLayout(verdict);

    connect(m_apply, &QPushButton::clicked, this, &MapField::takeText);
    connect(m_discard, &QPushButton::clicked, this, [this] {
        m_text->setFocus();
        m_easel.document().discardText({{m_easel.document().shownIndex(), m_layer}});
    });
    connect(m_text->document(), &QTextDocument::contentsChange, this, [this](int position, int removed, int added) {
        m_changeBefore = std::exchange(m_change, {position, removed, added});
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &MapField::takeText);
    connect(&easel.document(), &Document::changed, this, &MapField::showLevel);
    connect(&easel, &Easel::kitChanged, this, [this] {
        if (m_layer != typedLayer(m_easel.kit()))
            showLevel();
    });
    showLevel();
}

void MapField::showLevel()
{
    if (m_busy)
        return;
    const QScopedValueRollback busy(m_busy, true);
    m_layer = typedLayer(m_easel.kit());
    const bool bricks = m_layer == Layer::Bricks;
    m_caption->setText(bricks ? tr("Brick &map") : tr("Drop &map"));
    m_text->setAccessibleName(bricks ? tr("Brick map") : tr("Drop map"));

    setEnabled(m_easel.document().paintedGroup() < 0); // The text is always that of the level's own cells.
    const Level &level = m_easel.document().level();
    m_dropsBeforeTyping = countTiles(level).drops;
    m_text->setPlaceholderText(bricks ? tr("Type or paste rows of bricks, such as RRRR|BBBB") : QString());
    m_text->wrapAfterRowsOf(level.grid().stagger ? 2 * level.grid().columns + 1 : level.grid().columns + 1);
    const QString map = mapOf(level, m_layer);
    if (const std::optional<TypedMap> &typed = m_easel.document().typedMap(m_layer))
        showText(typed->text);
    else // A new level leaves the field clear, so a map can be typed straight in.
        showText(bricks && map == brickMap(Level()) ? QString() : map);
    showVerdict();
}

void MapField::showText(const QString &text)
{
    const QString old = m_text->toPlainText();
    if (text == old)
        return;
    m_text->setPlainText(text);
    if (m_text->hasFocus()) { // After an undo, typing goes on where the text has changed.
        const auto sameEnd = std::mismatch(text.rbegin(), text.rend(), old.rbegin(), old.rend());
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(int(old.startsWith(text) ? text.size() : text.rend() - sameEnd.first));
        m_text->setTextCursor(cursor);
    }
}

/// One step of the history is a run of single characters, typed or deleted without a pause, within one row.
bool MapField::continuesTyping() const
{
    constexpr int pauseMs = 1500;
    if (!m_sinceTyping.isValid() || m_sinceTyping.hasExpired(pauseMs) || m_change.added + m_change.removed != 1)
        return false;
    if (m_change.added == 0)
        return m_changeBefore.added == 0 && std::abs(m_change.position - m_changeBefore.position) <= 1;
    const QChar typed = m_text->document()->characterAt(m_change.position);
    return m_changeBefore.added == 1 && m_change.position == m_changeBefore.position + 1 && typed != '|' &&
           typed != QChar::ParagraphSeparator;
}

void MapField::takeText()
{
    if (m_busy)
        return;
    const QScopedValueRollback busy(m_busy, true);
    if (!continuesTyping())
        m_easel.document().splitRevision();
    m_sinceTyping.start();
    m_easel.document().typeMap(m_layer, m_text->toPlainText());
    if (!m_easel.document().typedMap(m_layer))
        showText(mapOf(m_easel.document().level(), m_layer));
    showVerdict();
}

void MapField::showVerdict()
{
    const Document &document = m_easel.document();
    const std::optional<TypedMap> &typed = document.typedMap(m_layer);
    QStringList verdict;
    QList<QTextEdit::ExtraSelection> marks;
    if (typed) {
        const SplitMap map = splitMap(typed->text);
        if (const auto level = withMap(document.level(), m_layer, map); !level) {
            verdict << tr("Not applied: %1").arg(level.error());
            marks << mistakeMark(m_text->document(), int(level.failure().offset));
        } else if (!typed->applied) {
            verdict << tr("This text fits the level now, but is not applied yet.");
        } else {
            verdict = map->warnings;
            if (const int lost = m_dropsBeforeTyping - countTiles(*level).drops; lost > 0 && m_layer == Layer::Bricks)
                verdict << tr("%n drop(s) went with the bricks that were removed.", nullptr, lost);
        }
    }
    m_text->setExtraSelections(marks);
    m_verdict->setText(verdict.join('\n'));
    m_verdict->setVisible(!verdict.isEmpty());
    m_apply->setVisible(typed && typed->waits() && marks.isEmpty());
    m_discard->setVisible(typed && typed->waits());
    m_text->setAccessibleDescription(m_verdict->text());
}

} // namespace editor
