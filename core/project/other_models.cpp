#include "core/project/other_models.h"

#include "core/evaluate/foreign_names.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/formats/row_check.h"
#include "core/project/pending_import.h"
#include "core/project/purged_texts.h"
#include "core/project/row_edits.h"
#include "core/store/label_store.h"
#include "core/store/model_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <QDir>

namespace gleaner {
namespace {

std::optional<store::Model> findModel(const Database& database, const std::string& name) {
    const std::vector<store::Model> models = store::loadModels(database);
    const auto found =
        std::ranges::find(models, twinKeyOf(name), [](const store::Model& one) { return twinKeyOf(one.name); });
    return found != models.end() ? std::optional(*found) : std::nullopt;
}

store::Model requiredModel(const Database& database, const std::string& name) {
    if (std::optional<store::Model> model = findModel(database, name)) {
        return std::move(*model);
    }
    QStringList names;
    for (const store::Model& model : store::loadModels(database)) {
        names << Tr::tr("“%1”").arg(qt(model.name));
    }
    fail(names.isEmpty() ? Tr::tr("The project has no other model's predictions.")
                         : Tr::tr("The project has no predictions of “%1”, only of %2.")
                               .arg(qt(name), names.join(QStringLiteral(", "))));
}

std::string checkedName(const PredictionImport& request) {
    const QString needed = Tr::tr("The model needs a name, and one that differs from Gleaner's own.");
    std::string name = requiredName(request.name.empty() ? modelNameFor(request.files.front()) : request.name, needed);
    if (twinKeyOf(name) == twinKeyOf("gleaner")) {
        fail(needed);
    }
    return name;
}

/// A span's other keys may quote the text, and are of no use here.
std::string stored(Meaning meaning) {
    for (Span& span : meaning.slots ? std::span(*meaning.slots) : std::span<Span>()) {
        span.details.clear();
    }
    return JsonObject().meaning(meaning).json();
}

Meaning restored(const std::string& json) {
    Parsed<Row> row = parseRow(json);
    if (!row) {
        fail(Tr::tr("The project holds a damaged prediction: %1").arg(row.error()));
    }
    return std::move(row->meaning);
}

void requireJudgeable(const Project& project, std::span<const store::Prediction> predictions) {
    const KeyIndex<TwinKey> tested(store::acceptedTwins(project.database(), Role::test));
    if (std::ranges::none_of(predictions, [&](const store::Prediction& one) {
            return one.truth || tested.contains(twinKeyOf(one.text));
        })) {
        fail(Tr::tr("The predictions have no true intents, and none of their texts is a test row. Run the model on the "
                    "exported test rows, or add a column “truth”."));
    }
}

/// Follows the names that were renamed, moved or merged since an import.
class Respelling {
public:
    Respelling(Schema then, Schema now)
        : m_isNeeded(!now.keepsNamesOf(then)), m_then(std::move(then)), m_now(std::move(now)) {}

    void apply(PredictedRow& row) {
        if (m_isNeeded) {
            apply(row.guess, row.truth ? apply(*row.truth, noId) : noId);
        }
    }

private:
    DomainId apply(Meaning& meaning, DomainId likely) {
        const Label label = m_then.label(meaning, likely);
        if (const IntentId intent = m_now.current({NameKind::intent, label.intent}); intent != noId) {
            meaning.intent = m_now.intents.at(intent).name;
            meaning.domain = m_now.domains.at(m_now.intents.at(intent).domain).name;
        }
        for (std::size_t span = 0; span < label.spans().size() && meaning.slots; ++span) {
            if (const SlotId slot = m_now.current({NameKind::slot, label.spans()[span].slot}); slot != noId) {
                (*meaning.slots)[span].label = m_now.slots.at(slot).name;
            }
        }
        return label.domain;
    }

    bool m_isNeeded;
    ForeignNames m_then;
    Schema m_now;
};

} // namespace

QString ImportedPredictions::sentence() const {
    return (QStringList(Tr::tr("Imported %Ln prediction(s) of “%1”.", nullptr, static_cast<int>(model.rows))
                            .arg(qt(model.name))) +
            notes)
        .join(u' ');
}

Result<std::vector<OtherModel>> otherModelsOf(const Project& project) {
    return guarded([&] {
        std::vector<OtherModel> models;
        for (store::Model& model : store::loadModels(project.database())) {
            models.push_back(
                {.name = std::move(model.name), .rows = store::countPredictions(project.database(), model.id)});
        }
        return models;
    });
}

std::vector<std::string> otherModelNames(const Project& project) {
    std::vector<std::string> names;
    for (store::Model& model :
         guarded([&] { return store::loadModels(project.database()); }).value_or(std::vector<store::Model>())) {
        names.push_back(std::move(model.name));
    }
    return names;
}

std::string modelNameFor(const QString& file) {
    const QFileInfo info(QDir::cleanPath(file));
    const bool isRasas = info.isDir() || info.fileName().startsWith(u"intent_");
    const QString name = isRasas ? QStringLiteral("Rasa") : info.baseName();
    return (name.isEmpty() || file == u"-" ? Tr::tr("predictions") : name).toStdString();
}

Result<ImportedPredictions> importPredictions(const Project& project, const PredictionImport& request,
                                              Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        const std::string name = checkedName(request);
        for (const QString& file : request.files) {
            project.requireOtherFile(file);
        }
        PurgedTexts purged(store::purgedKeys(database));
        ForeignNames names(store::loadSchema(database));
        std::vector<store::Prediction> predictions;
        const auto take = [&](PredictedRow& row) {
            requireFew(predictions.size() + 1);
            names.label(row.guess, names.label(row.truth.value_or(Meaning())).domain); // Refuses too many.
            if (row.text.empty() || !purged.contains(row.text)) {
                predictions.push_back({.text = row.text,
                                       .truth = row.truth ? std::optional(stored(*row.truth)) : std::nullopt,
                                       .guess = stored(row.guess),
                                       .confidence = row.confidence});
            }
        };
        const QStringList notes = readPredictions(request.files, take, progress);
        requireJudgeable(project, predictions);

        progress.begin(Tr::tr("Storing"));
        store::Change change(database, project.person(), "predictions");
        store::requireLead(change);
        requireNoPurgeSince(change, std::ssize(purged.keys()));
        if (const std::optional<store::Model> earlier = findModel(database, name)) {
            if (!request.replaces) {
                fail({.message = Tr::tr("The project already has predictions of “%1”.").arg(qt(earlier->name)),
                      .kind = Error::Kind::fileExists});
            }
            store::removeModel(change, earlier->id);
        }
        store::addModel(change, name, store::loadSchema(database), predictions);
        change.commit();
        return ImportedPredictions{.model = {.name = name, .rows = std::ssize(predictions)}, .notes = notes};
    });
}

Result<void> removeOtherModel(const Project& project, const std::string& name) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "predictions");
        store::requireLead(change);
        store::removeModel(change, requiredModel(project.database(), name).id);
        change.commit();
    });
}

std::string visitStoredPredictions(const Project& project, const std::string& name,
                                   const std::function<void(PredictedRow&)>& visit) {
    const Database& database = project.database();
    const store::Model model = requiredModel(database, name);
    Respelling respelling(store::schemaOfModel(database, model.id), store::loadSchema(database));
    store::visitPredictions(database, model.id, [&](store::Prediction& prediction) {
        PredictedRow row{.text = std::move(prediction.text),
                         .truth = prediction.truth ? std::optional(restored(*prediction.truth)) : std::nullopt,
                         .guess = restored(prediction.guess),
                         .confidence = prediction.confidence};
        respelling.apply(row);
        visit(row);
    });
    return model.name;
}

} // namespace gleaner
