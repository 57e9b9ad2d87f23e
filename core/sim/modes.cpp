#include "core/sim/modes.h"

#include "core/sim/brick_rules.h"
#include "core/sim/duel_rules.h"
#include "core/sim/tuning.h"
#include "core/text.h"

namespace {

constexpr Course levelByLevel{startBrickGame, advanceBrickGame};
constexpr Course match{startDuel, advanceDuel};

constexpr ModeKind table[] = {
    {.id = Mode::Classic,
     .key = "classic",
     .sourceName = QT_TRANSLATE_NOOP("Text", "Classic"),
     .sourceLevelTitle = QT_TRANSLATE_NOOP("Text", "Wall %1"),
     .rules = classicRules,
     .course = levelByLevel,
     .ownPack = "classic",
     .grading = Grading::None},
    {.id = Mode::Campaign,
     .key = "campaign",
     .sourceName = QT_TRANSLATE_NOOP("Text", "Campaign"),
     .sourceLevelTitle = QT_TRANSLATE_NOOP("Text", "Level %1"),
     .rules = campaignRules,
     .course = levelByLevel,
     .ownPack = "campaign",
     .grading = Grading::Difficulty,
     .followsPack = true},
    {.id = Mode::Duel,
     .key = "duel",
     .sourceName = QT_TRANSLATE_NOOP("Text", "Duel"),
     .sourceLevelTitle = QT_TRANSLATE_NOOP("Text", "Wall %1"),
     .rules = duelRules,
     .course = match,
     .ownPack = "duel-wall",
     .grading = Grading::Opponent,
     .versus = true},
    {.id = Mode::Run,
     .key = "run",
     .sourceName = QT_TRANSLATE_NOOP("Text", "Run"),
     .sourceLevelTitle = QT_TRANSLATE_NOOP("Text", "Level %1"),
     .rules = runRules,
     .course = levelByLevel,
     .ownPack = "",
     .grading = Grading::Difficulty,
     .isRun = true},
};

} // namespace

QString ModeKind::name() const
{
    return Text::tr(sourceName);
}

QString ModeKind::levelTitle(const Pack &pack, int index) const
{
    return pack.levels[index].name.isEmpty() ? Text::tr(sourceLevelTitle).arg(index + 1) : pack.levels[index].name;
}

int ModeKind::gradeOf(const Setup &setup) const
{
    return std::array{0, int(setup.difficulty), int(setup.opponent)}[int(grading)];
}

std::span<const ModeKind> modeKinds()
{
    return table;
}

const ModeKind &kindOf(Mode mode)
{
    return table[std::size_t(mode)];
}

std::optional<Mode> modeFromKey(QStringView key)
{
    const auto *found =
        std::ranges::find_if(table, [&](const ModeKind &kind) { return key == QLatin1String(kind.key); });
    return found == std::end(table) ? std::nullopt : std::optional(found->id);
}
