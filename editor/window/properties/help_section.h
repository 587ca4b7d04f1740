#pragma once

#include <QWidget>

namespace puzzlewright {

class Document;

/// The switches for what the pack lets its players have.
class HelpSection : public QWidget {
    Q_OBJECT

public:
    explicit HelpSection(Document& document);
};

} // namespace puzzlewright
