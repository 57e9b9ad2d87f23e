#include "core/level/marks.h"

#include <QList>
#include <QString>

namespace {

void addPlainForm(QStringView character, int offset, std::vector<Mark> &marks)
{
    for (const char32_t symbol : character.toString().normalized(QString::NormalizationForm_KC).toUcs4()) {
        const QChar::Category category = QChar::category(symbol);
        const bool selectsEmoji = symbol >= 0xfe00 && symbol <= 0xfe0f;
        if (category == QChar::Separator_Line || category == QChar::Separator_Paragraph)
            marks.push_back({'\n', offset});
        else if (category != QChar::Other_Format && !selectsEmoji)
            marks.push_back({symbol == U'。' ? U'.' : symbol, offset});
    }
}

} // namespace

std::vector<Mark> marksOf(QStringView text, int firstOffset)
{
    std::vector<Mark> marks;
    marks.reserve(text.size());
    for (int i = 0; i < text.size(); ++i) {
        const char16_t unit = text[i].unicode();
        if (unit >= 0x80) {
            const bool pair = text[i].isHighSurrogate() && i + 1 < text.size();
            addPlainForm(text.sliced(i, pair ? 2 : 1), firstOffset + i, marks);
            i += int(pair);
        } else if (unit != '\n' || i == 0 || text[i - 1] != '\r') {
            marks.push_back({unit == '\r' ? U'\n' : unit, firstOffset + i});
        }
    }
    return marks;
}

bool Marks::consistsOf(std::u32string_view symbols) const
{
    return std::ranges::all_of(*this, [&](Mark mark) { return symbols.find(mark.symbol) != symbols.npos; });
}

Marks Marks::without(std::size_t first, std::size_t last) const
{
    return {first + last < size() ? subspan(first, size() - first - last) : subspan(size()), offset};
}

Marks Marks::withoutLastBlanks() const
{
    return without(0, std::ranges::find_if_not(rbegin(), rend(), &Mark::isBlank) - rbegin());
}

Marks Marks::trimmed() const
{
    return without(std::ranges::find_if_not(*this, &Mark::isBlank) - begin(), 0).withoutLastBlanks();
}

std::vector<Marks> Marks::splitAt(std::u32string_view separators) const
{
    std::vector<Marks> parts;
    int partOffset = offset;
    for (auto start = begin();;) {
        const auto stop =
            std::ranges::find_first_of(start, end(), separators.begin(), separators.end(), {}, &Mark::symbol);
        parts.push_back({{start, stop}, partOffset});
        if (stop == end())
            return parts;
        partOffset = stop->offset + 1;
        start = stop + 1;
    }
}
