#include "editor/editor_dialog.h"

#include "core/level/pack_file.h"
#include "editor/canvas/canvas_view.h"
#include "editor/dialogs/picture_dialog.h"
#include "editor/files/draft_keeper.h"
#include "editor/files/editor_memory.h"
#include "editor/menus/menus.h"
#include "editor/panels/notice_bar.h"
#include "editor/playtest/playtest_panel.h"
#include "editor/widgets/file_drops.h"
#include "editor/widgets/messages.h"
#include "editor/widgets/window_size.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QVBoxLayout>

using namespace editor;

namespace {

constexpr auto geometryKey = "geometry";
constexpr auto layoutKey = "layout";

} // namespace

/// Each part refers only to those above it, so they are safely destroyed from the bottom up.
struct EditorDialog::Parts {
    explicit Parts(QWidget *window) : file(document, window) {}

    Document document;
    Easel easel{document};
    DocumentFile file;
    DraftKeeper drafts{document, file};
    // These hold words, so they are made anew for another language.
    std::optional<Workspace> workspace;
    std::optional<QMenuBar> menuBar;
};

EditorDialog::EditorDialog(QWidget *parent) : QDialog(parent, Qt::Window), m_parts(std::make_unique<Parts>(this))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    buildWorkspace(recall(layoutKey).toArray());
    connect(&m_parts->file, &DocumentFile::originChanged, this, &EditorDialog::showNotes);
    connect(&m_parts->file, &DocumentFile::mendingWanted, this, [this](const WaitingText &text) {
        showLevel(text.level);
        m_parts->easel.chooseLayer(text.layer);
    });
    acceptFileDrops(
        *this, [this](const QString &path) { openFile(path); },
        [this](const QImage &picture) { adoptPicture(picture, {}); });
    m_parts->document.mayCut = [this](int tiles) {
        return tiles == 0 ||
               ask(this,
                   tr("The grid cannot be wider than %1 columns, so %n brick(s) would be cut off.", nullptr, tiles)
                       .arg(maxGridSide),
                   {{QMessageBox::Cancel}, {QMessageBox::Discard, tr("Cut Off")}}) == QMessageBox::Discard;
    };

    connect(&m_parts->document, &Document::changed, this, &EditorDialog::showTitle);
    connect(&m_parts->file, &DocumentFile::originChanged, this, &EditorDialog::showTitle);
    connect(&m_parts->document.history(), &QUndoStack::cleanChanged, this, &EditorDialog::showTitle);
    showTitle();

    if (!restoreGeometry(QByteArray::fromBase64(recall(geometryKey).toString().toLatin1())))
        resize(1200, 760);
    keepWithinScreen(*this);
}

EditorDialog::~EditorDialog()
{
    hide(); // While there are still parts to take the events that hiding sends.
}

void EditorDialog::buildWorkspace(const QJsonArray &dividers)
{
    m_parts->menuBar.reset();
    Workspace &workspace = m_parts->workspace.emplace(m_parts->easel);
    layout()->setMenuBar(&m_parts->menuBar.emplace());
    layout()->addWidget(&workspace);
    addMenus();
    connectNotices();
    connect(workspace.playtest, &PlaytestPanel::watchRequested, this, &EditorDialog::watchRequested);
    workspace.restoreLayout(dividers);
    workspace.view->canvas()->setFocus();
}

void EditorDialog::changeEvent(QEvent *event)
{
    QDialog::changeEvent(event);
    if (event->type() != QEvent::LanguageChange)
        return;
    m_parts->easel.cancel();
    buildWorkspace(m_parts->workspace->layoutState());
    showTitle();
}

void EditorDialog::addMenus()
{
    const MenuParts parts{*this, *m_parts->workspace, m_parts->easel, m_parts->file};
    QMenuBar &bar = *m_parts->menuBar;
    fillFileMenu(bar.addMenu(tr("&File")), parts);
    fillEditMenu(bar.addMenu(tr("&Edit")), parts);
    fillViewMenu(bar.addMenu(tr("&View")), parts);
    fillToolsMenu(bar.addMenu(tr("&Tools")), parts);
    fillObjectsMenu(bar.addMenu(tr("&Objects")), parts);
    fillLevelMenu(bar.addMenu(tr("&Level")), parts);
    fillPlayMenu(bar.addMenu(tr("&Play")), parts);
}

void EditorDialog::connectNotices()
{
    NoticeBar *notices = m_parts->workspace->notices;
    DocumentFile *file = &m_parts->file;
    connect(file, &DocumentFile::changedOutside, notices, [notices, file] {
        notices->showNotice(tr("\"%1\" was changed by another program.").arg(file->title()), true);
    });
    connect(file, &DocumentFile::removedOutside, notices, [notices, file] {
        notices->showNotice(tr("\"%1\" was deleted or moved. Save to keep it.").arg(file->title()));
    });
    connect(&m_parts->drafts, &DraftKeeper::failed, notices,
            [notices](const QString &why) { notices->showNotice(why); });
    connect(&m_parts->document, &Document::refused, notices, [this, notices](const QString &why) {
        notices->showNotice(why);
        connect(
            &m_parts->document, &Document::changed, notices, [notices] { notices->showNotice({}); },
            Qt::SingleShotConnection);
    });
    connect(notices, &NoticeBar::reloadRequested, file, [file] { file->open(QString(file->origin().path)); });
}

void EditorDialog::showNotes(const QStringList &notes)
{
    m_parts->workspace->notices->showNotice(firstWarnings(notes).join('\n'));
}

void EditorDialog::showTitle()
{
    setWindowTitle(tr("%1[*] – Level Editor").arg(m_parts->file.title().replace("[*]", "[*][*]")));
    setWindowModified(m_parts->document.isModified());
}

bool EditorDialog::hasCrashDraft()
{
    return DraftFile::abandoned().has_value();
}

bool EditorDialog::openFile(const QString &path)
{
    // As a pack first: a map can start like a picture file of a rare kind.
    return isPictureFile(path) && !loadPack(path) ? importPicture(path) : m_parts->file.open(path);
}

bool EditorDialog::importPicture(const QString &path)
{
    const Result<QImage> picture = loadPicture(path);
    if (!picture)
        showError(this, picture.error());
    return picture && adoptPicture(*picture, QFileInfo(path).completeBaseName());
}

bool EditorDialog::takePicture(const QMimeData &data)
{
    if (const QString path = data.urls().value(0).toLocalFile(); isPictureFile(path)) {
        importPicture(path);
        return true;
    }
    // A spreadsheet offers a picture of its cells too, but their text is what was meant.
    const auto picture = data.text().contains('\t') ? QImage() : data.imageData().value<QImage>();
    if (!picture.isNull())
        adoptPicture(picture, {});
    return !picture.isNull();
}

bool EditorDialog::adoptPicture(const QImage &picture, const QString &name)
{
    PictureDialog dialog(picture, this);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    Level level = dialog.level();
    level.name = name;
    const Status adopted = m_parts->document.adoptLevel(tr("Level from picture"), level);
    if (!adopted)
        showError(this, adopted.error());
    return bool(adopted);
}

void EditorDialog::keepDraft()
{
    m_parts->drafts.flush();
}

bool EditorDialog::openPack(const Pack &pack)
{
    return m_parts->file.openUntitled(pack);
}

void EditorDialog::showLevel(int index)
{
    m_parts->document.showLevel(index);
}

bool EditorDialog::mayClose()
{
    return m_parts->file.settleUnsavedWork();
}

const Pack &EditorDialog::pack() const
{
    return m_parts->document.pack();
}

QString EditorDialog::path() const
{
    return m_parts->file.origin().path;
}

int EditorDialog::shownLevel() const
{
    return m_parts->document.shownIndex();
}

// Both Esc and the window's close button come here.
void EditorDialog::reject()
{
    if (mayClose())
        QDialog::reject();
}

void EditorDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    if (!std::exchange(m_wasShown, true))
        QTimer::singleShot(0, this, [this] { m_parts->drafts.offerAbandonedDrafts(this); });
}

void EditorDialog::hideEvent(QHideEvent *event)
{
    QDialog::hideEvent(event);
    setAttribute(Qt::WA_Moved); // Or the next show() would centre the dialog again.
    remember({{geometryKey, QString(saveGeometry().toBase64())}, {layoutKey, m_parts->workspace->layoutState()}});
}

void EditorDialog::keyPressEvent(QKeyEvent *event)
{
    // An Esc that is still held from leaving test play must not close the editor too.
    if (event->key() == Qt::Key_Escape && (event->isAutoRepeat() || m_parts->easel.cancel()))
        return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) // It ends the typing in a field.
        m_parts->workspace->view->canvas()->setFocus();
    else
        QDialog::keyPressEvent(event);
}
