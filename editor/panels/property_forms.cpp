#include "editor/panels/property_forms.h"

#include "core/text.h"
#include "editor/model/area_edits.h"
#include "editor/model/object_edits.h"
#include "editor/model/shapes.h"
#include "editor/panels/field_undo.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace editor {
namespace {

/// Calls `show` now and after each change, without the field taking that for an edit.
void follow(Document &document, QWidget *field, const std::function<void()> &show)
{
    const auto showQuietly = [field, show] {
        const QSignalBlocker quiet(field);
        show();
    };
    QObject::connect(&document, &Document::changed, field, showQuietly);
    showQuietly();
    shareUndo(field, document);
}

QLineEdit *textField(Document &document, const QString &name, const std::function<QString()> &read,
                     const std::function<void(const QString &)> &write)
{
    auto *field = new QLineEdit;
    field->setMinimumWidth(14 * field->fontMetrics().averageCharWidth());
    field->setAccessibleName(name);
    QObject::connect(field, &QLineEdit::textEdited, field, write);
    follow(document, field, [field, read] {
        if (field->text() != read())
            field->setText(read());
    });
    return field;
}

QLineEdit *levelText(Document &document, const QString &name, QString Level::*member)
{
    return textField(
        document, name, [&document, member] { return document.level().*member; },
        [&document, name, member](const QString &text) {
            document.reviseLevel(name, [&](Level &level) { level.*member = text; });
        });
}

QLineEdit *packText(Document &document, const QString &name, QString Pack::*member)
{
    return textField(
        document, name, [&document, member] { return document.pack().*member; },
        [&document, name, member](const QString &text) { document.revisePack(name, member, text); });
}

QSpinBox *sideField(Document &document, const QString &name, int Grid::*side, bool ofGroup)
{
    auto *field = new QSpinBox;
    field->setAccessibleName(ofGroup ? kindOf(Part::Group).name() + ": " + name : name);
    field->setToolTip(name);
    field->setRange(1, maxGridSide);
    field->setSingleStep(ofGroup ? 2 : 1); // A cell on each side keeps the middle.
    const auto gridNow = [&document, ofGroup] { return (ofGroup ? document.surface() : document.level()).grid(); };
    QObject::connect(field, &QSpinBox::valueChanged, field, [&document, side, ofGroup, gridNow](int value) {
        Grid grid = gridNow();
        grid.*side = value;
        const int group = ofGroup ? document.paintedGroup() : -1;
        document.reviseLevel(Text::tr("Resize grid"), [&](Level &level) {
            if (group < 0)
                level.setGrid(grid);
            else
                resizeAboutMiddle(level.objects[group].tiles, grid);
        });
    });
    follow(document, field, [field, side, gridNow] {
        if (field->value() != gridNow().*side)
            field->setValue(gridNow().*side);
    });
    return field;
}

QCheckBox *switchField(Document &document, const QString &name, const QString &toolTip, bool (*read)(const Level &),
                       Fitted (*write)(const Level &, bool))
{
    auto *field = new QCheckBox(name);
    field->setToolTip(toolTip);
    QObject::connect(field, &QCheckBox::toggled, field, [&document, field, name, read, write](bool on) {
        if (document.mayCut(write(document.level(), on).cut))
            document.reviseLevel(name, [&](Level &level) { level = write(level, on).level; });
        const QSignalBlocker quiet(field);
        field->setChecked(read(document.level()));
    });
    follow(document, field, [&document, field, read] { field->setChecked(read(document.level())); });
    return field;
}

QFormLayout *gridFields(Document &document)
{
    auto *fields = new QFormLayout;
    fields->addRow(Text::tr("Grid"), newSizeFields(document, false));
    fields->addRow(switchField(
        document, Text::tr("Stagger rows"), Text::tr("Every other row lies half a brick to the right."),
        [](const Level &level) { return level.grid().stagger; }, withStagger));
    fields->addRow(switchField(
        document, Text::tr("Random drops"), Text::tr("The game scatters the drops, in place of any that you painted."),
        [](const Level &level) { return !level.placesDrops; },
        [](const Level &level, bool on) {
            Fitted changed{on ? erased(level, areaOf(level.grid()), Layer::Drops) : level};
            changed.level.placesDrops = !on;
            return changed;
        }));
    return fields;
}

} // namespace

QLayout *newSizeFields(Document &document, bool ofGroup)
{
    auto *size = new QHBoxLayout;
    size->addWidget(sideField(document, Text::tr("Columns"), &Grid::columns, ofGroup));
    size->addWidget(new QLabel("×"));
    size->addWidget(sideField(document, Text::tr("Rows"), &Grid::rows, ofGroup));
    return size;
}

QWidget *newLevelForm(Document &document)
{
    auto *form = new QWidget;
    auto *columns = new QHBoxLayout(form);
    auto *names = new QFormLayout;
    columns->addLayout(names, 1);
    QLineEdit *author = levelText(document, Text::tr("Level author"), &Level::author);
    author->setPlaceholderText(Text::tr("As the pack"));
    QLineEdit *world = levelText(document, Text::tr("World"), &Level::world);
    world->setToolTip(Text::tr("Levels in a row that share a world also share a backdrop."));
    QLineEdit *name = levelText(document, Text::tr("Level name"), &Level::name);
    name->setObjectName(levelNameField);
    names->addRow(Text::tr("&Name"), name);
    names->addRow(Text::tr("Author"), author);
    names->addRow(Text::tr("World"), world);
    columns->addSpacing(6);
    columns->addLayout(gridFields(document));
    return form;
}

QWidget *newPackForm(Document &document)
{
    auto *form = new QWidget;
    auto *fields = new QFormLayout(form);
    fields->addRow(Text::tr("&Name"), packText(document, Text::tr("Pack name"), &Pack::name));
    fields->addRow(Text::tr("Author"), packText(document, Text::tr("Pack author"), &Pack::author));
    fields->addRow(Text::tr("Description"), packText(document, Text::tr("Description"), &Pack::description));
    fields->addRow(Text::tr("Ending"), packText(document, Text::tr("Ending"), &Pack::ending));
    fields->setVerticalSpacing(2);
    fields->setContentsMargins(9, 3, 9, 3);
    return form;
}

} // namespace editor
