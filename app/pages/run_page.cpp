#include "app/pages/run_page.h"

#include "app/pages/choosers.h"
#include "core/art/perk_art.h"
#include "core/art/theme.h"
#include "core/play/perk_texts.h"
#include "core/text.h"
#include "editor/widgets/messages.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace {

class PerkButton : public MenuButton
{
public:
    PerkButton(const Perk &perk, bool open) : MenuButton(nameOf(perk), nullptr), m_perk(perk), m_open(open)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const double side = std::min(width(), height());
        painter.setOpacity(m_open ? 1 : hasFocus() ? 0.6 : 0.2);
        paintPerk(painter, {(width() - side) / 2, (height() - side) / 2, side, side}, m_perk, hasFocus());
    }

private:
    Perk m_perk;
    bool m_open;
};

QString describe(const PerkKind &kind, const RunRecord &runs)
{
    const Perk &perk = kind.perk;
    const QString text = nameOf(perk) + " · " + sentenceOf(perk);
    if (perk.isFusion())
        return text + '\n' +
               RunPage::tr("Comes to whoever holds %1 and %2.")
                   .arg(nameOf(Perk{perk.parents[0]}), nameOf(Perk{perk.parents[1]}));
    const FamilyKind &family = kindOf(perk.family);
    return runs.hasOpened(kind)
               ? text
               : text + '\n' +
                     RunPage::tr("Locked. %1; your best is %2.")
                         .arg(deedText(perk.family))
                         .arg(runs.deeds.value(family.key) / (family.deed == Trigger::Pulling ? 10 : 1));
}

} // namespace

RunPage::RunPage(GameHost &host) : Page(kindOf(Mode::Run).name(), 640), m_note(plainLabel())
{
    setWorld(2);
    const RunRecord &runs = host.scores.records().runs;
    auto *tier = new Chooser(tr("Tier"));
    tier->addItem(runs.tier == 0 ? tr("Win a run to open harder tiers") : tr("The first tier"));
    for (int i = 1; i <= std::min(runs.tier, hardestTier); ++i)
        tier->addItem(Text::tr("%1: %2").arg(Text::tr("Tier %1").arg(i), tierText(i)));
    tier->setCurrentIndex(tier->count() - 1);
    m_note->setText(
        tr("Seven levels and a boss, on one stock of balls. Losing no ball, and beating par, each earn a reroll."));
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);

    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(newCollection(runs), 1);
    column->addWidget(m_note);
    column->addWidget(tier);
    setBody(body);
    m_start =
        addButton(tr("Start a run"), [&host, tier] { host.play({.mode = Mode::Run, .run = {tier->currentIndex()}}); });
    const auto open = std::ranges::count_if(perkKinds(), [&](const PerkKind &kind) { return runs.hasOpened(kind); });
    addFootnote(tr("Perks open: %1 of %2").arg(open).arg(perkKinds().size()));
}

/// Two families in each row.
QWidget *RunPage::newCollection(const RunRecord &runs)
{
    auto *collection = new QWidget;
    auto *grid = new QGridLayout(collection);
    grid->setContentsMargins({});
    std::array<QHBoxLayout *, familyCount> rows{};
    for (int i = 0; i < familyCount; ++i) {
        QLabel *name = plainLabel(nameOf(Family(i)));
        name->setStyleSheet("font-weight: bold; color: " + QColor(kindOf(Family(i)).colour).name());
        rows[i] = new QHBoxLayout;
        rows[i]->setSpacing(2);
        grid->addWidget(name, i / 2 * 2, i % 2);
        grid->addLayout(rows[i], i / 2 * 2 + 1, i % 2);
        grid->setRowStretch(i / 2 * 2 + 1, 1);
        grid->setColumnStretch(i % 2, 1);
    }
    for (const PerkKind &kind : perkKinds()) {
        auto *button = new PerkButton(kind.perk, runs.hasOpened(kind));
        button->setAccessibleDescription(describe(kind, runs));
        rows[int(kind.perk.family)]->addWidget(button, 1);
        connect(qApp, &QApplication::focusChanged, button, [this, button](QWidget *, const QWidget *now) {
            if (now == button)
                m_note->setText(button->accessibleDescription());
        });
    }
    return collection;
}

void RunPage::rescale()
{
    m_note->setFixedHeight(pixels(48));
    findChild<QGridLayout *>()->setHorizontalSpacing(pixels(18));
    findChild<QGridLayout *>()->setVerticalSpacing(pixels(2));
}
