#include "app/pages/choice_page.h"

#include "app/pages/build_page.h"
#include "app/pages/choice_card.h"
#include "core/art/level_picture.h"
#include "core/art/perk_art.h"
#include "core/play/game_names.h"
#include "core/play/perk_texts.h"
#include "core/sim/perk_rules.h"
#include "core/sim/run_rules.h"
#include "core/text.h"
#include "editor/widgets/messages.h"

#include <QBoxLayout>
#include <QLabel>

namespace {

ChoiceCard::Face wayFace(const Game &game, int way)
{
    const Level &level = game.setup.pack->levels[2 * game.build.cleared + way];
    const bool risky = way == 1;
    return {risky ? ChoicePage::tr("Risky: a faster ball, a narrower paddle") : ChoicePage::tr("Calm"),
            risky ? ink::danger : ink::good,
            shortened(level.name),
            QString(level.goal() == Goal::Survive
                        ? level.settings.hint
                        : Text::tr("%n brick(s)", nullptr, countAllTiles(level).required) + " · " +
                              Text::tr("Par %1").arg(clockText(ticksIn(level.settings.par)))),
            risky ? ChoicePage::tr("The next perk counts twice") : ChoicePage::tr("One perk"),
            [level](int width) {
                Sprites sprites;
                return levelPicture(level, width, sprites);
            },
            0.9};
}

ChoiceCard::Face perkFace(const Game &game, int index)
{
    const Rules &rules = *game.setup.rules;
    const Perk &perk = rules.perks[index];
    const auto held = std::ranges::find(game.build.held, index, &Build::Held::perk);
    const bool isNew = held == game.build.held.end();
    const int kin = kinOf(game, perk.family) + int(isNew);
    QStringList promises;
    if (!isNew)
        promises << ChoicePage::tr("You have it: it will act more often");
    else if (kin > 1)
        promises << ChoicePage::tr("Number %1 of its family. With %2, all act twice as often").arg(kin).arg(rules.kin);
    if (const std::optional<int> fusion = fusionWith(game, index))
        promises << ChoicePage::tr("Fuses: you also get %1").arg(nameOf(rules.perks[*fusion]))
                 << sentenceOf(rules.perks[*fusion]);
    const QString text = stackedText(perk, stacksOnOffer(game) + (isNew ? 0 : held->stacks), kin >= rules.kin);
    return {
        nameOf(perk.family), kindOf(perk.family).colour, nameOf(perk), text, promises.join('\n'), [perk](int width) {
            return paintedImage({width, width},
                                [&](QPainter &painter, const QRectF &box) { paintPerk(painter, box, perk); });
        }};
}

QString titleOf(const Game &game)
{
    if (game.build.offer.empty())
        return (game.build.cleared == 0 && !game.setup.pack->name.isEmpty() ? shortened(game.setup.pack->name) + " · "
                                                                            : QString()) +
               ChoicePage::tr("Level %1 of %2: which way?").arg(game.build.cleared + 1).arg(game.placeCount());
    return stacksOnOffer(game) > 1 ? ChoicePage::tr("Pick a perk: it counts twice") : ChoicePage::tr("Pick a perk");
}

QString stateOf(const Game &game)
{
    const Rules &rules = *game.setup.rules;
    if (game.build.cleared == 0 && rules.firstPerk > 0) {
        const Perk &twist = rules.perks[rules.firstPerk - 1];
        return ChoicePage::tr("Today's twist is %1. %2").arg(nameOf(twist), sentenceOf(twist));
    }
    return game.build.held.empty() ? ChoicePage::tr("Seven levels and a boss, on one stock of balls. Losing no ball, "
                                                    "and beating par, each earn a reroll.")
                                   : buildText(game);
}

} // namespace

ChoicePage::ChoicePage(const Game &game) : Page(titleOf(game), 760)
{
    m_shown.start();
    const auto choose = [this](int choice) {
        if (m_shown.elapsed() >= calmDownMs)
            Q_EMIT chosen(choice);
    };
    const Build &build = game.build;
    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    auto *cards = new QHBoxLayout;
    column->addLayout(cards, 1);
    for (int i = 0; i < (build.offer.empty() ? 2 : int(build.offer.size())); ++i) {
        auto *card = new ChoiceCard(build.offer.empty() ? wayFace(game, i) : perkFace(game, build.offer[i]));
        connect(card, &QPushButton::clicked, this, [choose, i] { choose(i + 1); });
        cards->addWidget(card, 1);
    }
    QLabel *state = plainLabel(stateOf(game));
    state->setWordWrap(true);
    state->setAlignment(Qt::AlignCenter);
    column->addWidget(state);
    setBody(body);
    setWorld(build.cleared);
    setWayBack(tr("Save and leave"));
    if (!build.offer.empty())
        addButton(tr("Reroll (%1)").arg(build.rerolls), [choose] {
            choose(Input::reroll);
        })->setEnabled(build.rerolls > 0);
    if (!build.held.empty())
        addButton(Text::tr("Perks"), [this] { Q_EMIT buildRequested(); });
    addFootnote(Text::tr("%1: %2").arg(Text::tr("Spare balls")).arg(game.player().spareBalls));
}
