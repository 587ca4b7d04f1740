#pragma once

#include "core/formats/godot/resource_text.h"
#include "core/formats/maps/map_set.h"

#include <QTransform>

namespace puzzlewright::godot {

/// A `.tscn` or a `.tres`.
struct File {
    Source source;
    std::vector<Section> sections;
    QHash<QString, std::size_t> external; ///< Its `ext_resource` sections, by id.
    QHash<QString, std::size_t> internal; ///< Its `sub_resource` sections.
};

/// A value, with the file whose resources it refers to.
struct Value {
    QString text;
    const File* file = nullptr;

    /// Of the file that an `ExtResource` names. Otherwise empty.
    [[nodiscard]] QString path() const;
};

struct Resource {
    const Fields* fields = nullptr;
    const File* file = nullptr;

    [[nodiscard]] Value operator[](const QString& key) const;
};

/// A node of a scene, or of one that it instances or inherits.
struct Node {
    QString name;
    QString type;      ///< Empty if its scene is missing.
    QString scenePath; ///< If it is an instance.
    QString groups;
    std::map<QString, Value> properties;
    int parent = -1;
    int line = 0;       ///< Of the section, in the opened file, that it comes from.
    bool isOwn = false; ///< It has a section there itself.

    [[nodiscard]] Value operator[](const QString& key) const;
    /// To its parent's coordinates.
    [[nodiscard]] QTransform transform() const;
};

/// The files of a project that scenes refer to. Each is parsed once.
class Project {
    Q_DECLARE_TR_FUNCTIONS(Project)

public:
    /// A parent stands before its children. The nodes refer to this project's files.
    [[nodiscard]] Result<std::vector<Node>> nodesOf(const Source& scene, maps::MapSet& set);
    /// What a `SubResource` or an `ExtResource` stands for. Anything else gives one with no fields.
    [[nodiscard]] Result<Resource> resourceOf(const Value& value, maps::MapSet& set);

private:
    class Expansion;

    [[nodiscard]] Result<const File*> parsed(const Source& source);
    [[nodiscard]] Result<const File*> fileOf(const Value& value, maps::MapSet& set);

    std::map<QString, Result<File>> m_files;
    QHash<std::pair<const File*, QString>, Result<const File*>> m_references;
};

} // namespace puzzlewright::godot
