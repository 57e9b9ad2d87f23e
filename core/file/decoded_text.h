#pragma once

#include <QStringConverter>
#include <QStringDecoder>

/// Bytes as text: UTF-8, or what their byte-order mark says. Each bad byte becomes U+FFFD.
struct DecodedText {
    explicit DecodedText(QByteArrayView bytes)
    {
        QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                               QStringConverter::Flag::Stateless);
        text = decoder(bytes);
        if (decoder.hasError())
            firstBadLine = int(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n')) + 1;
    }

    QString text;
    int firstBadLine = 0; ///< Counts from 1; 0 if every byte is good.
};
