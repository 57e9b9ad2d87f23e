#include "editor/files/editor_memory.h"

#include "core/file/folders.h"
#include "core/file/json_file.h"

namespace editor {
namespace {

JsonFile memoryFile()
{
    return {userConfigPath("editor.json"), 1};
}

void ignore(const QString & /*notice*/) {}

} // namespace

QJsonValue recall(const QString &key)
{
    const Result<QJsonObject> object = memoryFile().read(ignore);
    return object ? (*object)[key] : QJsonValue();
}

void remember(const QJsonObject &values)
{
    static_cast<void>(memoryFile().merge(values, ignore));
}

} // namespace editor
