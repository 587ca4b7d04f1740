#include "core/photo/scrub.h"

#include <QColorSpace>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <utility>

namespace puzzlewright {
namespace {

enum Marker : uchar {
    FirstFrame = 0xc0,
    LastFrame = 0xc2,
    FirstRestart = 0xd0,
    LastRestart = 0xd7,
    EndOfImage = 0xd9,
    StartOfScan = 0xda,
    Jfif = 0xe0,
    IccProfile = 0xe2,
    Adobe = 0xee,
};

// Indexed by Qt's flags.
constexpr std::array exifOrientations{1, 2, 4, 3, 6, 7, 5, 8};

/// Where the next marker starts, past compressed data and padding; -1 if there is none.
qsizetype nextMarker(const QByteArray& content, qsizetype from)
{
    for (qsizetype at = content.indexOf('\xff', from); at >= 0 && at + 1 < content.size();
         at = content.indexOf('\xff', at + 1)) {
        const auto code = static_cast<uchar>(content[at + 1]);
        if (code != 0 && code != 0xff && (code < FirstRestart || code > LastRestart)) {
            return at;
        }
    }
    return -1;
}

/// The plain JFIF and Adobe segments say how colours are coded. Longer ones hold thumbnails.
bool decoderNeeds(uchar marker, QByteArrayView payload)
{
    return marker < Jfif || (marker == Jfif && payload.size() == 14 && payload.startsWith("JFIF")) ||
           (marker == Adobe && payload.size() == 12 && payload.startsWith("Adobe"));
}

QByteArray orientationSegment(int orientation)
{
    // "Exif", a big-endian TIFF header, and one directory whose one entry is tag 0x0112.
    return QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00") +
           static_cast<char>(orientation) + QByteArray(6, 0);
}

QImageIOHandler::Transformations turnInExif(QByteArrayView tiff)
{
    constexpr quint32 orientationTag = 0x0112;
    constexpr qsizetype entrySize = 12;
    tiff = tiff.startsWith("Exif") ? tiff.sliced(std::min<qsizetype>(6, tiff.size())) : tiff;
    const auto numberAt = [tiff]<typename Number>(qsizetype place, Number none) {
        if (place + qsizetype{sizeof(Number)} > tiff.size()) {
            return none;
        }
        return tiff.startsWith("II") ? qFromLittleEndian<Number>(tiff.data() + place)
                                     : qFromBigEndian<Number>(tiff.data() + place);
    };
    const qsizetype directory = numberAt(4, quint32{});
    for (qsizetype entry = 0; entry < numberAt(directory, quint16{}); ++entry) {
        const qsizetype place = directory + 2 + entry * entrySize;
        const auto* known = std::ranges::find(exifOrientations, numberAt(place + 8, quint16{}));
        if (numberAt(place, quint16{}) == orientationTag && known != exifOrientations.end()) {
            return QImageIOHandler::Transformations::fromInt(static_cast<int>(known - exifOrientations.begin()));
        }
    }
    return {};
}

QByteArray profileInChunk(QByteArrayView payload)
{
    // After the name come its terminator and the compression method. qUncompress wants a size hint first.
    const qsizetype start = payload.indexOf('\0') + 2;
    return start > payload.size() ? QByteArray()
                                  : qUncompress(QByteArray::fromHex("00010000").append(payload.sliced(start)));
}

QByteArray profileOfGamma(quint32 coded)
{
    // Most programs write 1/2.2 when they mean sRGB.
    const bool meansSrgb = coded == 0 || (coded > 45'000 && coded < 46'000);
    return meansSrgb ? QByteArray()
                     : QColorSpace(QColorSpace::Primaries::SRgb, 100'000.F / static_cast<float>(coded)).iccProfile();
}

} // namespace

bool isJpeg(const QByteArray& content)
{
    return content.startsWith("\xff\xd8\xff");
}

bool isPng(const QByteArray& content)
{
    return content.startsWith("\x89PNG\r\n\x1a\n");
}

std::optional<Scrubbed> scrubJpeg(const QByteArray& content, QImageIOHandler::Transformations turn)
{
    constexpr qsizetype profileHeader = 14;
    const QByteArrayView view(content);
    Scrubbed result;
    result.bytes.reserve(content.size());
    result.bytes.append(view.first(2));
    if (turn != QImageIOHandler::TransformationNone) {
        result.bytes.append(orientationSegment(exifOrientations.at(turn.toInt())));
    }
    bool hasJfif = false;
    for (qsizetype at = nextMarker(content, 2); at >= 0;) {
        const auto marker = static_cast<uchar>(content[at + 1]);
        if (marker == EndOfImage) {
            // What phones append (previews, depth maps, film clips) has metadata of its own.
            result.bytes.append(view.sliced(at, 2));
            return result;
        }
        const qsizetype length = at + 4 <= view.size() ? qFromBigEndian<quint16>(view.data() + at + 2) : 0;
        if (length < 2 || at + 2 + length > view.size()) {
            break;
        }
        const QByteArrayView payload = view.sliced(at + 4, length - 2);
        const qsizetype next = nextMarker(content, at + 2 + length);
        if (marker == IccProfile && payload.startsWith("ICC_PROFILE") && payload.size() > profileHeader) {
            result.profile.append(payload.sliced(profileHeader));
        } else if (decoderNeeds(marker, payload) && next >= 0) {
            const QByteArrayView segment = view.sliced(at, marker == StartOfScan ? next - at : 2 + length);
            if (marker != Jfif) {
                result.bytes.append(segment);
            } else if (!hasJfif) {
                hasJfif = true;
                // The one JFIF header must come first, even before the orientation.
                result.bytes.insert(2, segment);
            }
        }
        if (marker >= FirstFrame && marker <= LastFrame && payload.size() > 5) {
            result.isCmyk = payload[5] == 4;
        }
        at = next;
    }
    return std::nullopt;
}

std::optional<Scrubbed> scrubPng(const QByteArray& content)
{
    constexpr qsizetype signature = 8;
    constexpr qsizetype framing = 12;
    const QByteArrayView view(content);
    Scrubbed result;
    result.bytes.append(view.first(signature));
    for (qsizetype at = signature; at + framing <= view.size();) {
        const qsizetype length = qFromBigEndian<quint32>(view.data() + at);
        if (length > view.size() - at - framing) {
            break;
        }
        const QByteArray type = content.sliced(at + 4, 4);
        const QByteArrayView payload = view.sliced(at + 8, length);
        if (type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT" || type == "IEND") {
            result.bytes.append(view.sliced(at, length + framing));
        } else if (type == "iCCP") {
            result.profile = profileInChunk(payload);
        } else if (type == "eXIf") {
            result.turn = turnInExif(payload);
        } else if (type == "gAMA" && length == 4 && result.profile.isEmpty()) {
            result.profile = profileOfGamma(qFromBigEndian<quint32>(payload.data()));
        }
        if (type == "IEND") {
            return result;
        }
        at += length + framing;
    }
    return std::nullopt;
}

} // namespace puzzlewright
