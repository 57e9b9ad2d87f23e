#include "core/store/records_json.h"
#include "tests/fuzz/fuzzing.h"

#include <QJsonDocument>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (std::optional<Records> records = recordsFromJson(QJsonDocument::fromJson(bytesOf(data, size)).object())) {
        demand(recordsFromJson(recordsToJson(*records)) == records, "records are written as they were read");
        records->bestScore("campaign");
        records->count(
            {.label = {1, "campaign"}, .players = {{1}}, .filing = {.written = QDateTime::fromSecsSinceEpoch(0)}});
        demand(recordsFromJson(recordsToJson(*records)).has_value(), "records that were written open");
    }
    return 0;
}
