#include "core/play/perk_texts.h"

#include "core/text.h"

namespace {

QString triggerText(const Perk &perk)
{
    const int every = perk.every;
    switch (perk.on) {
    case Trigger::Serve:
        return Text::tr("At each serve");
    case Trigger::Return:
        return every == 1 ? Text::tr("At each return") : Text::tr("Every %1 returns").arg(every);
    case Trigger::Brick:
        return Text::tr("Every %1 bricks").arg(every);
    case Trigger::Dent:
        return Text::tr("Every %1 hits that break nothing").arg(every);
    case Trigger::Wall:
        return Text::tr("Every %1 bounces off a wall").arg(every);
    case Trigger::Blast:
        return Text::tr("Every %1 blasts").arg(every);
    case Trigger::Catch:
        return every == 1 ? Text::tr("At each capsule caught") : Text::tr("Every %1 capsules caught").arg(every);
    case Trigger::BallLost:
        return Text::tr("When any ball falls");
    case Trigger::Feat:
        return every == 1 ? Text::tr("At each named shot") : Text::tr("Every %1 named shots").arg(every);
    case Trigger::Rise:
        return Text::tr("Every %1 steps up of the multiplier").arg(every);
    case Trigger::Fall:
        return Text::tr("When a miss lowers the multiplier");
    case Trigger::Shot:
        return Text::tr("Every %1 shots").arg(every);
    case Trigger::Second:
        return Text::tr("Every %1 s").arg(every);
    case Trigger::Pulling:
        return Text::tr("For each %L1 s of pulling").arg(every / 10.0);
    case Trigger::Never:
        break;
    }
    return {};
}

QString effectText(const Perk &perk)
{
    const DropKind &drop = kindOf(perk.drop);
    switch (perk.does) {
    case Effect::Grant:
        return drop.seconds > 0 ? Text::tr("“%1” for %2 s").arg(drop.name()).arg(perk.amount)
                                : Text::tr("you get “%1”").arg(drop.name());
    case Effect::Capsule:
        return Text::tr("the capsule “%1” falls").arg(drop.name());
    case Effect::Blast:
        return Text::tr("lightning blows up %n brick(s)", nullptr, perk.amount);
    case Effect::Mine:
        return Text::tr("%1 bricks turn explosive").arg(perk.amount);
    case Effect::Twin:
        return Text::tr("a ball splits in two");
    case Effect::Arc:
        return Text::tr("lightning breaks %1 bricks").arg(perk.amount);
    case Effect::Row:
        return Text::tr("a beam cuts across the field");
    case Effect::Column:
        return Text::tr("a beam cuts straight up");
    case Effect::Volley:
        return Text::tr("the paddle fires %n shot(s)", nullptr, perk.amount);
    case Effect::Home:
        return Text::tr("the ball turns to the nearest brick");
    case Effect::Refill:
        return Text::tr("the pull is refilled");
    case Effect::Points:
        return Text::tr("%L1 points, times the multiplier").arg(perk.amount);
    case Effect::Nothing:
        break;
    }
    return {};
}

QString tweakText(const Perk &perk)
{
    const QStringList names{{},
                            Text::tr("Paddle"),
                            Text::tr("Ball speed"),
                            Text::tr("Length of the pull"),
                            Text::tr("Strength of the pull"),
                            Text::tr("Capsules"),
                            Text::tr("Speed of capsules"),
                            Text::tr("Time to reload")};
    return QString("%1 %2%3%.").arg(names[int(perk.tweak)], perk.percent < 0 ? "−" : "+").arg(std::abs(perk.percent));
}

} // namespace

QString nameOf(const Perk &perk)
{
    const auto kind = std::ranges::find(perkKinds(), perk.key, [](const PerkKind &known) { return known.perk.key; });
    return kind == perkKinds().end() ? perk.key.left(40) : Text::tr(kind->sourceName);
}

QString nameOf(Family family)
{
    return Text::tr(kindOf(family).sourceName);
}

QString sentenceOf(const Perk &perk)
{
    const QString act =
        Text::tr("%1: %2.", "a perk's trigger, and its effect").arg(triggerText(perk), effectText(perk));
    const QString gloss = perk.drop == Drop::None || kindOf(perk.drop).points > 0
                              ? QString()
                              : " (" + kindOf(perk.drop).description() + ')';
    return perk.tweak == Tweak::None ? act + gloss : act + gloss + ' ' + tweakText(perk);
}

QString deedText(Family family)
{
    const FamilyKind &kind = kindOf(family);
    return Text::tr(kind.sourceDeed).arg(kind.deed == Trigger::Pulling ? kind.deedCount / 10 : kind.deedCount);
}

QString buildText(const Game &game)
{
    QStringList names;
    for (const Build::Held &held : game.build.held)
        names << nameOf(game.setup.rules->perks[held.perk]) +
                     (held.stacks > 1 ? QString("\u00a0×%1").arg(held.stacks) : QString());
    return names.join(", ");
}
