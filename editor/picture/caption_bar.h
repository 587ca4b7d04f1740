#pragma once

#include "core/photo/caption.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFontComboBox;
class QLabel;
class QPlainTextEdit;

namespace puzzlewright {

class CaptionTool;
class Document;
class PictureCanvas;

/// The words and the style of the caption that is chosen on the canvas. It shows only while one is.
class CaptionBar : public QWidget {
    Q_OBJECT

public:
    CaptionBar(Document& document, PictureCanvas& canvas);

    /// Adds one, and lets its words be typed.
    void addCaption();
    void chooseNext();
    /// After the canvas has been given the level.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] const QList<Caption>& captions() const;
    void buildLayout();
    void connectControls();
    void change(const QString& text, const std::function<void(Caption&)>& edit, bool merges = false);
    /// For what changes the letters' shapes.
    void retypeset(const std::function<void(Caption&)>& edit, bool merges = false);
    void chooseColour();
    void remove();
    void startTyping();

    Document& m_document;
    PictureCanvas& m_canvas;
    CaptionTool& m_tool;
    QPlainTextEdit* m_text;
    QFontComboBox* m_font;
    QAction* m_bold;
    QAction* m_italic;
    QAction* m_colour;
    QComboBox* m_backing;
    QAction* m_remove;
    QLabel* m_note;
};

} // namespace puzzlewright
