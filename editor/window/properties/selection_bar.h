#pragma once

#include "player/ui/banner.h"

namespace puzzlewright {

class Document;
struct EditReport;

/// Shows while several levels are selected: says so, and what the last setting or command did to them.
class SelectionBar : public Banner {
    Q_OBJECT

public:
    explicit SelectionBar(Document& document);

    /// There it is beside no canvas.
    void setInOverview(bool isInOverview);

private:
    void showSelection();
    void showReport(const EditReport& report);
    void say(Tone tone, const QString& news);

    Document& m_document;
    bool m_isInOverview = false;
};

} // namespace puzzlewright
