#include "core/formats/godot/scene.h"

#include <QFileInfo>

#include <algorithm>

namespace puzzlewright::godot {
namespace {

/// `res://` is the project's folder, which is the scene's own or one above it.
QString nameFrom(const Source& source, const QString& path)
{
    constexpr int deepest = 12;
    const QString scheme = "res://";
    QString up;
    for (int depth = 0; depth < deepest && path.startsWith(scheme); ++depth, up += "../") {
        if (const QString name = up + path.sliced(scheme.size());
            Neighbours::exists(source, name) || Neighbours::exists(source, up + "project.godot")) {
            return name;
        }
    }
    return path.startsWith(scheme) ? path.sliced(scheme.size()) : path;
}

} // namespace

QString Value::path() const
{
    const bool isKnown = file && text.startsWith(u"ExtResource") && file->external.contains(contentOf(text));
    return isKnown ? file->sections[file->external[contentOf(text)]].attribute("path") : QString();
}

Value Resource::operator[](const QString& key) const
{
    return fields ? Value{valueIn(*fields, key), file} : Value();
}

Value Node::operator[](const QString& key) const
{
    const auto found = properties.find(key);
    return found == properties.end() ? Value() : found->second;
}

QTransform Node::transform() const
{
    const QPointF position = pointOf((*this)["position"].text);
    const QPointF scale = pointOf((*this)["scale"].text, {1, 1});
    const double radians = (*this)["rotation"].text.toDouble();
    return QTransform::fromTranslate(position.x(), position.y())
        .rotateRadians(qIsFinite(radians) ? radians : 0)
        .scale(scale.x(), scale.y());
}

/// Puts each instanced scene's nodes in its place.
class Project::Expansion {
public:
    Expansion(Project& project, maps::MapSet& set)
        : m_project(project)
        , m_set(set)
    {
    }

    /// `top` is the path of the node that the file's root stands for.
    Result<void> add(const File& file, const QString& top, int line)
    {
        constexpr std::size_t deepest = 16;
        if (m_open.size() == deepest || std::ranges::find(m_open, &file) != m_open.end()) {
            return failure(
                Error{.message = tr("The scene instances itself, or too many within each other."), .line = line});
        }
        m_open.push_back(&file);
        Result<void> done = m_set.reserve(std::ssize(file.sections));
        for (const Section& section : file.sections) {
            if (done && section.tag == u"node") {
                done = addNode(section, file, top, m_open.size() == 1 ? section.line : line);
            }
        }
        m_open.pop_back();
        return done;
    }

    std::vector<Node> nodes;

private:
    Result<void> addNode(const Section& section, const File& file, const QString& top, int line)
    {
        const QString parent = section.attribute("parent");
        const QString parentPath = parent == u"." ? top : top + u'/' + parent;
        const QString path = parent.isEmpty() ? top : parentPath + u'/' + section.attribute("name");
        if (!m_indexes.contains(path)) {
            // A parent may be in a scene that is missing.
            const int above = parent.isEmpty() ? -1 : m_indexes.value(parentPath, m_indexes.value(top, -1));
            m_indexes.insert(path, static_cast<int>(nodes.size()));
            nodes.push_back({.name = section.attribute("name"), .parent = above});
        }
        const int index = m_indexes[path];
        if (const Value instance{valueIn(section.attributes, "instance"), &file}; !instance.path().isEmpty()) {
            const Result<const File*> scene = m_project.fileOf(instance, m_set);
            if (!scene && index == 0) { // Of any other, the name says enough.
                m_set.miss(scene.error());
            }
            if (auto done = scene ? add(**scene, path, line) : Result<void>(); !done) {
                return done;
            }
            nodes[index].scenePath = instance.path();
        }
        Node& node = nodes[index];
        node.type = section.attributes.contains("type") ? section.attribute("type") : node.type;
        node.groups += valueIn(section.attributes, "groups");
        node.line = line;
        node.isOwn = m_open.size() == 1;
        for (const auto& [key, text] : section.properties) {
            node.properties[key] = {text, &file};
        }
        constexpr qint64 weightOfNode = 8;
        return m_set.reserve(weightOfNode + 2 * std::ssize(section.properties) + path.size() / 16);
    }

    Project& m_project;
    maps::MapSet& m_set;
    QHash<QString, int> m_indexes; ///< By path.
    std::vector<const File*> m_open;
};

Result<std::vector<Node>> Project::nodesOf(const Source& scene, maps::MapSet& set)
{
    Expansion expansion(*this, set);
    return parsed(scene).and_then([&](const File* file) { return expansion.add(*file, ".", 0); }).map([&expansion] {
        return std::move(expansion.nodes);
    });
}

Result<Resource> Project::resourceOf(const Value& value, maps::MapSet& set)
{
    if (!value.path().isEmpty()) {
        return fileOf(value, set).map([](const File* file) {
            const auto main = std::ranges::find(file->sections, "resource", &Section::tag);
            return Resource{main == file->sections.end() ? nullptr : &main->properties, file};
        });
    }
    const QString id = contentOf(value.text);
    const bool isKnown = value.text.startsWith(u"SubResource") && value.file->internal.contains(id);
    return isKnown ? Resource{&value.file->sections[value.file->internal[id]].properties, value.file} : Resource();
}

Result<const File*> Project::parsed(const Source& source)
{
    const QString path = QFileInfo(source.path).absoluteFilePath();
    if (!m_files.contains(path)) {
        m_files.emplace(path, sectionsOf(source.text).map([&source](std::vector<Section> sections) {
            File file{.source = source, .sections = std::move(sections)};
            for (std::size_t index = 0; index < file.sections.size(); ++index) {
                if (const Section& section = file.sections[index]; section.tag.endsWith(u"_resource")) {
                    (section.tag == u"ext_resource" ? file.external : file.internal)
                        .insert(section.attribute("id"), index);
                }
            }
            return file;
        }));
    }
    return m_files.at(path).map([](const File& file) { return &file; });
}

Result<const File*> Project::fileOf(const Value& value, maps::MapSet& set)
{
    const std::pair reference(value.file, value.path());
    if (!m_references.contains(reference)) {
        const Source& from = value.file->source;
        const QString name = nameFrom(from, value.path());
        m_references.insert(reference, set.neighbours().open(from, name).and_then([&](const Source& source) {
            return parsed(source).map_error([&](const Error& error) { return Neighbours::unusable(name, error); });
        }));
    }
    return m_references[reference];
}

} // namespace puzzlewright::godot
