#include "editor/panels/palette_panel.h"

#include "editor/icons.h"
#include "editor/panels/object_panel.h"
#include "editor/widgets/messages.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace editor {
namespace {

constexpr int objectsTab = int(Layer::Marks) + 1;

QStringList figuresOf(Ink ink)
{
    const auto figure = [](int value) { return value > 0 ? QLocale().toString(value) : QString("–"); };
    if (ink.layer == Layer::Marks)
        return {};
    if (ink.layer == Layer::Drops)
        return {figure(kindOf(ink.tile.drop).seconds)};
    return {figure(kindOf(ink.tile.brick).hits), figure(kindOf(ink.tile.brick).points)};
}

/// Gives up the columns of figures before it would cut a name short.
class InkTable : public QTreeWidget
{
public:
    QSize minimumSizeHint() const override
    {
        const int width = sizeHintForColumn(0) + verticalScrollBar()->sizeHint().width() + 2 * frameWidth();
        return {width, QTreeWidget::minimumSizeHint().height()};
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        int room = width() - minimumSizeHint().width();
        for (int column = 1; column < columnCount(); ++column) {
            setColumnHidden(column, false);
            room -= std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
            setColumnHidden(column, room < 0);
        }
        QTreeWidget::resizeEvent(event);
    }
};

} // namespace

PalettePanel::PalettePanel(Easel &easel) : m_easel(easel), m_layers(new QTabWidget), m_description(plainLabel())
{
    addLayer(Layer::Bricks, tr("&Bricks"), {tr("Hits"), tr("Points")});
    addLayer(Layer::Drops, tr("&Drops"), {tr("Seconds")});
    addLayer(Layer::Marks, tr("Marks"), {});
    m_layers->addTab(newObjectPanel(easel), toolKind(Tool::Arrange).name());
    m_layers->setAccessibleName(tr("Layer"));
    m_layers->tabBar()->setAccessibleName(m_layers->accessibleName());
    m_layers->setUsesScrollButtons(false);
    m_layers->setElideMode(Qt::ElideRight);
    m_description->setWordWrap(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_layers, 1);
    layout->addWidget(m_description);

    connect(m_layers, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab == objectsTab)
            m_easel.chooseTool(Tool::Arrange);
        else
            m_easel.chooseLayer(Layer(tab));
    });
    connect(&easel, &Easel::kitChanged, this, &PalettePanel::showKit);
    showKit();
}

void PalettePanel::addLayer(Layer layer, const QString &title, const QStringList &figureHeadings)
{
    auto *table = new InkTable;
    table->setAccessibleName(layer == Layer::Bricks  ? tr("Brick palette")
                             : layer == Layer::Drops ? tr("Drop palette")
                                                     : title);
    table->setFocusPolicy(Qt::TabFocus); // A click leaves the keys with the canvas.
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setIconSize(inkIconSize);
    table->setHeaderLabels(QStringList{tr("Name"), tr("Symbol")} + figureHeadings);
    table->header()->setStretchLastSection(false);
    table->header()->setMinimumSectionSize(0);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Ink ink : Ink::all(layer)) {
        auto *item = new QTreeWidgetItem(table, QStringList{ink.name(), QString(ink.symbol())} + figuresOf(ink));
        item->setIcon(0, inkIcon(ink));
        item->setData(0, Qt::AccessibleDescriptionRole, ink.description());
        for (int column = 0; column < item->columnCount(); ++column) {
            item->setToolTip(column, plainToolTip(ink.name() + '\n' + ink.description()));
            if (column > 0)
                item->setTextAlignment(column, Qt::AlignCenter);
        }
    }
    const auto choose = [this, table, layer](QTreeWidgetItem *item) {
        if (item)
            m_easel.chooseInk(Ink::all(layer).at(table->indexOfTopLevelItem(item)));
    };
    connect(table, &QTreeWidget::currentItemChanged, this, choose);
    connect(table, &QTreeWidget::itemPressed, this, choose);
    m_layers->addTab(table, title);
}

void PalettePanel::showKit()
{
    const Kit kit = m_easel.kit();
    for (const Layer layer : {Layer::Bricks, Layer::Drops, Layer::Marks}) {
        auto *table = static_cast<QTreeWidget *>(m_layers->widget(int(layer)));
        const QSignalBlocker notAChoice(table);
        table->setCurrentItem(table->topLevelItem(int(Ink::all(layer).indexOf(Ink::of(layer, kit.tile)))));
    }
    m_layers->setCurrentIndex(m_easel.isArranging() ? objectsTab : int(kit.layer));
    m_description->setVisible(!m_easel.isArranging());
    m_description->setText(tr("%1 (%2): %3", "name (symbol): description")
                               .arg(kit.ink().name(), kit.ink().symbol(), kit.ink().description()));
}

} // namespace editor
