#include "editor/panels/value_fields.h"

#include "core/text.h"
#include "editor/icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QWheelEvent>

namespace editor {
namespace {

/// The wheel scrolls the form past it, and does not change its value on the way.
template <typename Base>
class Unwheeled : public Base
{
public:
    Unwheeled()
    {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

class NumberBox : public Unwheeled<QDoubleSpinBox>
{
public:
    explicit NumberBox(const Range &range, int decimals = 2)
    {
        setDecimals(decimals);
        setRange(range.low, range.high);
        setSingleStep(range.high <= 1 ? 0.05 : decimals > 0 && range.high <= 10 ? 0.5 : 1);
        setSuffix(range.unit);
        setSpecialValueText(range.lowest);
        connect(this, &NumberBox::editingFinished, this, [this] {
            const QSignalBlocker quiet(this);
            setValue(m_taken);
        });
    }

    /// "12" passes through 1, which may be refused, so the text is left alone until the typing ends.
    void showValue(double taken)
    {
        m_taken = taken;
        if (!m_typing)
            setValue(taken);
    }

    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const QScopedValueRollback typing(m_typing, !event->text().isEmpty());
        QDoubleSpinBox::keyPressEvent(event);
    }

private:
    double m_taken = 0;
    bool m_typing = false;
};

template <typename Widget>
QWidget *rowOf(const QList<Widget *> &widgets, int perRow = 4)
{
    auto *row = new QWidget;
    auto *layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (int i = 0; i < widgets.size(); ++i)
        layout->addWidget(widgets[i], i / perRow, i % perRow);
    return row;
}

} // namespace

Field<bool> newField(const Range &, const Take<bool> &take)
{
    auto *box = new QCheckBox;
    QObject::connect(box, &QCheckBox::toggled, box, take);
    return {box, [box](bool on) { box->setChecked(on); }};
}

Field<int> newField(const Range &range, const Take<int> &take)
{
    auto *box = new NumberBox(range, 0);
    QObject::connect(box, &NumberBox::valueChanged, box, [take](double value) { take(int(value)); });
    return {box, [box](int value) { box->showValue(value); }};
}

Field<double> newField(const Range &range, const Take<double> &take)
{
    auto *box = new NumberBox(range);
    QObject::connect(box, &NumberBox::valueChanged, box, take);
    return {box, [box](double value) { box->showValue(value); }};
}

Field<QString> newField(const Range &, const Take<QString> &take)
{
    auto *line = new QLineEdit;
    QObject::connect(line, &QLineEdit::textEdited, line, take);
    return {line, [line](const QString &text) {
                if (line->text() != text)
                    line->setText(text);
            }};
}

Field<Vec> newField(const Range &range, const Take<Vec> &take)
{
    const auto shown = std::make_shared<Vec>(); // A box rounds, so it cannot give back the half that was left alone.
    const Field<double> x = newField(range, Take<double>([=](double value) { take({value, shown->y}); }));
    const Field<double> y = newField(range, Take<double>([=](double value) { take({shown->x, value}); }));
    return {rowOf<QWidget>({x.widget, y.widget}), [=](Vec pair) {
                *shown = pair;
                x.show(pair.x);
                y.show(pair.y);
            }};
}

Field<std::optional<Vec>> newField(const Range &range, const Take<std::optional<Vec>> &take)
{
    const Field<Vec> pair = newField(range, Take<Vec>(take));
    const Field<bool> tick = newField(
        range, Take<bool>([take](bool on) { take(on ? std::optional(Vec{field::width / 2, 180}) : std::nullopt); }));
    QWidget *row = rowOf<QWidget>({tick.widget, pair.widget});
    static_cast<QGridLayout *>(row->layout())->setColumnStretch(1, 1);
    return {row, [=](std::optional<Vec> place) {
                tick.show(place.has_value());
                pair.show(place.value_or(Vec()));
                pair.widget->setEnabled(place.has_value());
            }};
}

Field<QList<Drop>> newField(const Range &range, const Take<QList<Drop>> &take)
{
    auto *line = new QLineEdit;
    line->setMaxLength(range.most);
    auto *adder = new QToolButton;
    adder->setText("+");
    adder->setPopupMode(QToolButton::InstantPopup);
    adder->setMenu(new QMenu(adder));
    QString symbols;
    for (const Ink ink : Ink::all(Layer::Drops)) {
        symbols += ink.symbol();
        adder->menu()->addAction(inkIcon(ink), ink.name(), line, [line, ink] { line->insert(ink.symbol()); });
    }
    line->setValidator(new QRegularExpressionValidator(
        QRegularExpression('[' + QRegularExpression::escape(symbols) + "]*", QRegularExpression::CaseInsensitiveOption),
        line));
    QObject::connect(line, &QLineEdit::textChanged, line,
                     [take](const QString &text) { take(dropsFromSymbols(text).value_or(QList<Drop>())); });
    return {rowOf<QWidget>({line, adder}), [line](const QList<Drop> &drops) {
                if (line->text() != symbolsOf(drops))
                    line->setText(symbolsOf(drops));
            }};
}

Field<int> newChoice(const QList<Option> &options, const Take<int> &take)
{
    auto *choice = new Unwheeled<QComboBox>;
    for (const Option &option : options)
        choice->addItem(Text::tr(option.sourceName));
    QObject::connect(choice, &QComboBox::activated, choice, take);
    return {choice, [choice](int index) { choice->setCurrentIndex(index); }};
}

Field<QList<double>> newPhaseTicks(const Take<QList<double>> &take)
{
    QList<QCheckBox *> ticks;
    for (int phase = 1; phase <= maxPhases; ++phase)
        ticks << new QCheckBox(QString::number(phase));
    for (QCheckBox *tick : std::as_const(ticks)) {
        QObject::connect(tick, &QCheckBox::toggled, tick, [ticks, take] {
            QList<double> phases;
            for (int i = 0; i < maxPhases; ++i) {
                if (ticks[i]->isChecked())
                    phases << i + 1;
            }
            take(phases.size() == maxPhases ? QList<double>() : phases);
        });
    }
    return {rowOf(ticks), [ticks](const QList<double> &phases) {
                for (int i = 0; i < maxPhases; ++i)
                    ticks[i]->setChecked(phases.isEmpty() || phases.contains(i + 1));
            }};
}

Field<QList<double>> newNumberRow(const Range &range, double absent, double scale, const Take<QList<double>> &take)
{
    QList<NumberBox *> boxes;
    for (int i = 0; i < range.most; ++i) {
        boxes << new NumberBox({std::min(absent, range.low) * scale, range.high * scale, 0, range.unit, range.lowest},
                               scale > 1 ? 0 : 2);
        boxes.last()->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    for (NumberBox *box : std::as_const(boxes)) {
        QObject::connect(box, &NumberBox::valueChanged, box, [=] {
            QList<double> numbers;
            for (const NumberBox *each : boxes) {
                if (each->value() / scale >= range.low)
                    numbers << each->value() / scale;
            }
            take(numbers == QList<double>(range.most, absent) ? QList<double>() : numbers);
        });
    }
    return {rowOf(boxes), [=](const QList<double> &numbers) {
                for (int i = 0; i < boxes.size(); ++i)
                    boxes[i]->showValue(numbers.value(i, absent) * scale);
            }};
}

} // namespace editor
