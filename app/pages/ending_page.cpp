#include "app/pages/ending_page.h"

#include "app/pages/record_texts.h"
#include "app/pages/world_view.h"
#include "core/level/pack_file.h"
#include "core/text.h"
#include "editor/widgets/messages.h"

#include <QLabel>
#include <QVBoxLayout>

EndingPage::EndingPage(GameHost &host) : Page(Text::tr("Campaign complete!"), 820)
{
    const Journey journey = host.journey();
    const Pack campaign = builtInPack("campaign");
    auto *dawn = new WorldView(0);
    for (int level = Journey::worldSize - 1; level < Journey::length; level += Journey::worldSize)
        dawn->add({campaign.levels[level], campaign.levels[level].name, journey.progress().levels[level]})
            ->setFocusPolicy(Qt::NoFocus);
    QLabel *words = plainLabel(tr("The Brickbat folds its wings, and the sky over eight worlds is clear. Somewhere "
                                  "below, a first firework goes up. Thank you for playing."));
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignCenter);

    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(words);
    column->addWidget(dawn, 1);
    setBody(body);
    addButton(tr("Boss rush"), [&host] { host.playBossRush(); });
    addFootnote(journeyText(journey));
}

void EndingPage::takeFocus()
{
    findChildren<MenuButton *>(Qt::FindDirectChildrenOnly).last()->setFocus();
}
