#include "core/formats/laser/exact_pdf.h"

#include <QByteArrayList>

namespace puzzlewright {
namespace {

constexpr double pointsInMillimetre = 72 / 25.4;

QByteArray numbersOf(std::initializer_list<double> values)
{
    QByteArray text;
    for (const double value : values) {
        text += QByteArray::number(value, 'f', 6) + ' ';
    }
    return text;
}

QByteArray boxOf(const QRectF& box, const ExactPage& page)
{
    const QRectF own =
        QTransform(pointsInMillimetre, 0, 0, -pointsInMillimetre, 0, page.size.height() * pointsInMillimetre)
            .mapRect(box);
    return '[' + numbersOf({own.left(), own.top(), own.right(), own.bottom()}) + ']';
}

QByteArray streamOf(const QByteArray& fields, const QByteArray& content)
{
    return "<< " + fields + " /Length " + QByteArray::number(content.size()) + " >>\nstream\n" + content +
           "\nendstream";
}

QByteArray contentOf(const ExactPage& page)
{
    QByteArray content =
        numbersOf({pointsInMillimetre, 0, 0, -pointsInMillimetre, 0, page.size.height() * pointsInMillimetre}) + "cm\n";
    if (!page.jpeg.isEmpty()) {
        content += "q " +
                   numbersOf({page.picture.width(), 0, 0, -page.picture.height(), page.picture.left(),
                              page.picture.bottom()}) +
                   "cm /Picture Do Q\n";
    }
    content += numbersOf({page.lineWidth}) + "w 1 j\n";
    for (const QPainterPath& line : page.lines) {
        for (int index = 0; index < line.elementCount(); ++index) {
            const QPainterPath::Element element = line.elementAt(index);
            const bool endsCurve = index >= 2 && line.elementAt(index - 2).isCurveTo();
            content += numbersOf({element.x, element.y}) + (element.isMoveTo()   ? "m\n"
                                                            : element.isLineTo() ? "l\n"
                                                            : endsCurve          ? "c\n"
                                                                                 : "");
        }
        content += "S\n";
    }
    return content;
}

} // namespace

QByteArray exactPdf(const QList<ExactPage>& pages)
{
    QByteArrayList objects{"<< /Type /Catalog /Pages 2 0 R >>", ""};
    const auto add = [&objects](const QByteArray& object) {
        objects << object;
        return QByteArray::number(objects.size()) + " 0 R";
    };
    QByteArrayList kids;
    for (const ExactPage& page : pages) {
        const QByteArray picture = page.jpeg.isEmpty()
                                       ? QByteArray()
                                       : "/XObject << /Picture " +
                                             add(streamOf("/Type /XObject /Subtype /Image /ColorSpace /DeviceRGB "
                                                          "/BitsPerComponent 8 /Filter /DCTDecode /Width " +
                                                              QByteArray::number(page.pixels.width()) + " /Height " +
                                                              QByteArray::number(page.pixels.height()),
                                                          page.jpeg)) +
                                             " >>";
        const QByteArray content = add(streamOf("/Filter /FlateDecode", qCompress(contentOf(page)).mid(4)));
        kids << add("<< /Type /Page /Parent 2 0 R /MediaBox " + boxOf({{}, page.size}, page) + " /BleedBox " +
                    boxOf(page.bleed, page) + " /TrimBox " + boxOf(page.trim, page) + " /Resources << " + picture +
                    " >> /Contents " + content + " >>");
    }
    objects[1] = "<< /Type /Pages /Kids [" + kids.join(' ') + "] /Count " + QByteArray::number(kids.size()) + " >>";
    QByteArray file = "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n";
    QByteArray index = "xref\n0 " + QByteArray::number(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (qsizetype number = 1; number <= objects.size(); ++number) {
        index += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(number) + " 0 obj\n" + objects[number - 1] + "\nendobj\n";
    }
    return file + index + "trailer\n<< /Size " + QByteArray::number(objects.size() + 1) +
           " /Root 1 0 R >>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

} // namespace puzzlewright
