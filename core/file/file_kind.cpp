#include "core/file/file_kind.h"

#include "core/file/decoded_text.h"
#include "core/text.h"

FileKind kindOfFile(QByteArrayView bytes)
{
    constexpr qsizetype telling = 1 << 14;
    if (bytes.startsWith(recordingMagic))
        return FileKind::Recording;
    if (bytes.startsWith("\x89PNG"))
        return FileKind::Png;
    const QString start = DecodedText(bytes.first(std::min(telling, bytes.size()))).text.trimmed();
    if (start.startsWith(u"Version:") || start.startsWith(u"Level:"))
        return FileKind::LBreakoutSet;
    if (!start.startsWith('{'))
        return FileKind::Other;
    constexpr QStringView mapKey = u"\"bricks\"";
    return start.contains(mapKey) || DecodedText(bytes).text.contains(mapKey) ? FileKind::Pack : FileKind::OtherJson;
}

QString nameOf(FileKind kind)
{
    return QStringList{Text::tr("a JSON pack"),      Text::tr("a JSON file that is not a pack"),
                       Text::tr("an LBreakout set"), Text::tr("a replay or saved game"),
                       Text::tr("a PNG picture"),    Text::tr("a file of another kind")}[int(kind)];
}
