#include "editor/panels/object_panel.h"

#include "core/text.h"
#include "editor/icons.h"
#include "editor/panels/table_forms.h"
#include "editor/widgets/messages.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QToolButton>

namespace editor {

QList<QAction *> newAddActions(Easel &easel, QObject *parent)
{
    QList<QAction *> actions;
    const auto add = [&](const QString &name, const QString &hint, const std::function<Object(const Level &)> &make) {
        auto *action = new QAction(objectIcon(make(Level())), name, parent);
        action->setToolTip(plainToolTip(name + '\n' + hint));
        QObject::connect(action, &QAction::triggered, action, [&easel, make] {
            easel.chooseTool(Tool::Arrange);
            easel.arranger().add({make(easel.document().level())});
        });
        actions << action;
    };
    for (const PartKind &kind : partKinds()) {
        add(kind.name(), kind.description(), [&kind](const Level &level) { return newObject(level, kind.id); });
        if (kind.id == Part::Switch)
            add(Text::tr("Gate"), Text::tr("A group of walls. Drag a switch's wire onto it."), newGate);
    }
    return actions;
}

QWidget *newObjectPanel(Easel &easel)
{
    constexpr int perRow = 6;
    Arranger &arranger = easel.arranger();
    auto *panel = new QWidget;
    auto *layout = new QGridLayout(panel);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(2);
    const auto addButton = [layout](QAction *action, int row, int column, int span) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button, row, column, 1, span);
    };
    const QList<QAction *> parts = newAddActions(easel, panel);
    for (int i = 0; i < parts.size(); ++i)
        addButton(parts[i], i / perRow, i % perRow, 1);

    auto *list = new QComboBox;
    list->setAccessibleName(Text::tr("Objects"));
    list->setPlaceholderText(Text::tr("No object is chosen"));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(list, 2, 0, 1, perRow - 1);
    auto *inside = new QAction(glyphIcon(toolKind(Tool::Brush).glyph), Text::tr("Paint Inside Group"), panel);
    addButton(inside, 2, perRow - 1, 1);
    layout->addWidget(newObjectForm(arranger), 3, 0, 1, perRow);
    layout->setRowStretch(3, 1);

    QObject::connect(inside, &QAction::triggered, panel, [&easel] { easel.paintInside(); });
    QObject::connect(list, &QComboBox::activated, panel, [&arranger](int index) { arranger.choose(index); });
    const auto showChoice = [&arranger, list, inside] {
        list->clear();
        list->addItems(objectTitles(arranger.document().level()));
        list->setCurrentIndex(arranger.chosen());
        inside->setEnabled(arranger.object() && arranger.object()->part == Part::Group);
    };
    QObject::connect(&arranger, &Arranger::choiceChanged, panel, showChoice);
    showChoice();
    return panel;
}

} // namespace editor
