#include "editor/panels/table_forms.h"

#include "core/text.h"
#include "editor/panels/field_undo.h"
#include "editor/panels/value_fields.h"
#include "editor/widgets/messages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace editor {
namespace {

QString translated(const char *source)
{
    return source ? Text::tr(source) : QString();
}

template <typename Owner>
Range rangeOf(const Property<Owner> &property)
{
    return {property.low, property.high, property.most, translated(property.sourceUnit),
            translated(property.sourceLowest)};
}

template <typename Owner, typename Value>
Field<Value> usualField(const Property<Owner> &property, const Take<Value> &take)
{
    if constexpr (std::is_enum_v<Value>) {
        const Field<int> choice = newChoice(optionsOf(Value()), [take](int index) { take(Value(index)); });
        return {choice.widget, [choice](Value value) { choice.show(int(value)); }};
    } else if constexpr (std::is_same_v<Value, QList<Vec>> || std::is_same_v<Value, QList<double>>) {
        return {nullptr, {}}; // Only objects have these, and each has a field of its own.
    } else {
        return newField(rangeOf(property), take);
    }
}

/// Its rows are made when it is first shown, and kept up to date only while it can be seen.
template <typename Owner>
class TableForm : public QScrollArea
{
public:
    TableForm(Document &document, std::span<const Property<Owner>> properties, int columns)
        : m_document(document), m_properties(properties), m_columns(columns)
    {
        setFrameShape(QFrame::NoFrame);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void showValues()
    {
        if (!isVisible())
            return;
        if (!widget())
            addRows();
        widget()->setVisible(shown() != nullptr);
        setVerticalScrollBarPolicy(shown() ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        const auto fields = widget()->template findChildren<QWidget *>();
        for (QWidget *field : fields)
            field->blockSignals(!field->inherits("QLineEdit") || !field->parent()->inherits("QAbstractSpinBox"));
        for (const auto &show : shown() ? m_rows : decltype(m_rows)())
            show(*shown());
        for (QWidget *field : fields)
            field->blockSignals(false);
    }

protected:
    struct Row {
        QWidget *widget;
        std::function<void(const Owner &)> show;
    };

    virtual const Owner *shown() const = 0;
    virtual Owner &ownerIn(Level &level) const = 0;
    virtual bool applies(const Property<Owner> &) const { return true; }
    virtual Row rowFor(const Property<Owner> &property)
    {
        return std::visit(
            [&]<typename Value>(Value Owner::*member) {
                return rowOf(member, usualField<Owner, Value>(property, setter(property, member)));
            },
            property.member);
    }

    template <typename Value>
    static Row rowOf(Value Owner::*member, const Field<Value> &field)
    {
        return {field.widget, [member, show = field.show](const Owner &owner) { show(owner.*member); }};
    }
    template <typename Value>
    Take<Value> setter(const Property<Owner> &property, Value Owner::*member)
    {
        return [this, &property, member](const Value &value) {
            revise(property, [&](Level &level) { ownerIn(level).*member = value; });
        };
    }
    void revise(const Property<Owner> &property, const std::function<void(Level &)> &change)
    {
        if (shown())
            m_document.reviseLevel(Text::tr(property.sourceLabel), change);
        showValues(); // It may have been refused.
    }

    void showEvent(QShowEvent *event) override
    {
        showValues();
        QScrollArea::showEvent(event);
    }

    Document &m_document;

private:
    void addRows()
    {
        auto *page = new QWidget;
        auto *columns = new QHBoxLayout(page);
        columns->setContentsMargins(4, 4, 4, 4);
        const std::size_t perColumn = (m_properties.size() + m_columns - 1) / m_columns;
        QFormLayout *form = nullptr;
        for (std::size_t i = 0; i < m_properties.size(); ++i) {
            if (i % perColumn == 0) {
                form = new QFormLayout;
                form->setVerticalSpacing(3);
                columns->addLayout(form, 1);
            }
            addRow(form, m_properties[i]);
        }
        setWidget(page);
        // They were made last, so Tab would come to them last.
        QWidget *before = this;
        while (before->focusPolicy() == Qt::NoFocus || !before->isVisible() || isAncestorOf(before))
            before = before->previousInFocusChain();
        for (QWidget *field : page->findChildren<QWidget *>()) {
            if ((field->focusPolicy() & Qt::TabFocus) != 0 && !field->focusProxy() && field->window() == window())
                setTabOrder(std::exchange(before, field), field);
        }
    }

    void addRow(QFormLayout *form, const Property<Owner> &property)
    {
        auto *heading =
            property.sourceHeading ? new QLabel("<b>" + Text::tr(property.sourceHeading) + "</b>") : nullptr;
        if (heading)
            form->addRow(heading);
        const Row row = rowFor(property);
        form->addRow(Text::tr(property.sourceLabel), row.widget);
        row.widget->setObjectName(property.key);
        row.widget->setMinimumWidth(
            std::max(row.widget->minimumSizeHint().width(), 13 * fontMetrics().averageCharWidth()));
        form->labelForField(row.widget)->setToolTip(plainToolTip(Text::tr(property.sourceMeaning)));
        for (QWidget *field : row.widget->template findChildren<QWidget *>() + QWidgetList{row.widget}) {
            field->setAccessibleName(Text::tr(property.sourceLabel));
            field->setToolTip(plainToolTip(Text::tr(property.sourceMeaning)));
            shareUndo(field, m_document);
        }
        m_rows << [this, form, heading, row, &property](const Owner &owner) {
            if (heading)
                form->setRowVisible(heading, applies(property));
            form->setRowVisible(row.widget, applies(property));
            row.show(owner);
        };
    }

    std::span<const Property<Owner>> m_properties;
    std::size_t m_columns;
    QList<std::function<void(const Owner &)>> m_rows;
};

class RulesForm : public TableForm<LevelSettings>
{
public:
    explicit RulesForm(Document &document) : TableForm(document, levelProperties(), 2)
    {
        connect(&document, &Document::changed, this, [this] { showValues(); });
    }

private:
    const LevelSettings *shown() const override { return &m_document.level().settings; }
    LevelSettings &ownerIn(Level &level) const override { return level.settings; }

    Row rowFor(const Property<LevelSettings> &property) override
    {
        if (!std::holds_alternative<Goal LevelSettings::*>(property.member))
            return TableForm::rowFor(property);
        return rowOf(&LevelSettings::goal, usualField<LevelSettings, Goal>(property, [this, &property](Goal goal) {
            revise(property, [goal](Level &level) {
                level.settings.goal = goal;
                if (constexpr int minute = 60; goal == Goal::Survive && level.settings.seconds == 0)
                    level.settings.seconds = minute;
            });
        }));
    }
};

bool isFor(const Property<Object> &property, const Property<Object>::Member &member)
{
    return property.member == member;
}

class ObjectForm : public TableForm<Object>
{
public:
    explicit ObjectForm(Arranger &arranger)
        : TableForm(arranger.document(), objectProperties(), 1), m_arranger(arranger)
    {
        connect(&arranger, &Arranger::choiceChanged, this, [this] {
            if (std::exchange(m_last, m_arranger.chosen()) != m_arranger.chosen()) {
                m_document.endRevision();
                ensureVisible(0, 0);
            }
            showValues();
        });
    }

private:
    const Object *shown() const override { return m_arranger.object(); }
    Object &ownerIn(Level &level) const override { return level.objects[m_arranger.chosen()]; }
    bool applies(const Property<Object> &property) const override
    {
        if (isFor(property, &Object::repeat) || isFor(property, &Object::smooth) || isFor(property, &Object::eased))
            return !shown()->path.isEmpty();
        if (isFor(property, &Object::during) || isFor(property, &Object::pace))
            return phaseCount() > 1 || !shown()->during.isEmpty() || !shown()->pace.isEmpty();
        return property.belongsTo(shown()->part);
    }

    int phaseCount() const { return int(m_document.level().phaseShares().size()) + 1; }

    /// Leaves out the boxes of phases that the boss does not have.
    Row byPhase(const Row &row) const
    {
        return {row.widget, [this, row](const Object &object) {
                    row.show(object);
                    for (int phase = 1; phase < maxPhases; ++phase)
                        row.widget->layout()->itemAt(phase)->widget()->setVisible(phase < phaseCount());
                }};
    }

    Row rowFor(const Property<Object> &property) override
    {
        if (isFor(property, &Object::name)) {
            const Take<QString> rename = [this, &property](const QString &name) {
                revise(property, [&](Level &level) { renameObject(level, m_arranger.chosen(), name); });
            };
            return rowOf(&Object::name, newField({}, rename));
        }
        if (isFor(property, &Object::opens) || isFor(property, &Object::rides))
            return linkRow(property, std::get<QString Object::*>(property.member));
        if (isFor(property, &Object::path))
            return pathRow();
        if (isFor(property, &Object::during))
            return byPhase(rowOf(&Object::during, newPhaseTicks(setter(property, &Object::during))));
        if (isFor(property, &Object::pace))
            return byPhase(paceRow(property));
        if (isFor(property, &Object::phases))
            return rowOf(&Object::phases, newNumberRow({property.low, property.high, property.most, "%", "–"}, 0, 100,
                                                       setter(property, &Object::phases)));
        return TableForm::rowFor(property);
    }

    Row paceRow(const Property<Object> &property)
    {
        const auto field =
            newNumberRow({property.low, property.high, property.most, "×"}, 1, 1, setter(property, &Object::pace));
        return {field.widget, [field](const Object &object) {
                    QList<double> paces = object.pace;
                    paces.resize(maxPhases, paces.isEmpty() ? 1 : paces.last()); // The last one holds on.
                    field.show(paces);
                }};
    }

    Row linkRow(const Property<Object> &property, QString Object::*link)
    {
        const Field<int> field = newChoice({}, [this, &property, link](int index) {
            revise(property, [&](Level &level) { linkObjects(level, m_arranger.chosen(), link, index - 1); });
        });
        return {field.widget, [this, link, choice = static_cast<QComboBox *>(field.widget)](const Object &object) {
                    const QList<Object> &objects = m_document.level().objects;
                    choice->clear();
                    choice->addItems(QStringList{"–"} + objectTitles(m_document.level()));
                    const auto linked = std::ranges::find(objects, object.*link, &Object::name);
                    choice->setCurrentIndex(
                        (object.*link).isEmpty() || linked == objects.end() ? 0 : int(linked - objects.begin()) + 1);
                }};
    }

    Row pathRow()
    {
        auto *add = new QToolButton;
        add->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(add, &QToolButton::clicked, this, [this] { m_arranger.addPathPoint(); });
        add->setText(Text::tr("Add path point"));
        return {add, [add](const Object &object) { add->setEnabled(object.path.size() < maxPathPoints); }};
    }

    Arranger &m_arranger;
    int m_last = -1;
};

} // namespace

QWidget *newObjectForm(Arranger &arranger)
{
    return new ObjectForm(arranger);
}

QWidget *newRulesForm(Document &document)
{
    return new RulesForm(document);
}

} // namespace editor
