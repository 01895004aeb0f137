#include "tests/support/workbook.h"

#include "core/formats/output_bundle.h"
#include "core/task/tr.h"

namespace gleaner::test {

using namespace std::string_literals;

std::string rowOf(std::initializer_list<std::string_view> cells, int number) {
    std::string xml = number == 0 ? "<row>"s : R"(<row r=")"s.append(std::to_string(number)).append(R"(">)");
    for (const std::string_view cell : cells) {
        xml.append(R"(<c t="inlineStr"><is><t>)").append(cell).append("</t></is></c>");
    }
    return xml + "</row>";
}

QString writeWorkbook(const QString& path, const std::vector<Sheet>& sheets, const std::string& strings) {
    OutputBundle bundle(path + qt(".zip"));
    const auto add = [&](const std::string& name, std::initializer_list<std::string_view> pieces) {
        OutputFile file = bundle.add(qt(name));
        std::ranges::for_each(pieces, std::bind_front(&OutputFile::write, &file));
        file.commit();
    };
    QString list;
    QString relations = qt(R"(<Relationship Id="s" Type="x/sharedStrings" Target="/xl/strings.xml"/>)"
                           R"(<Relationship Id="t" Type="x/styles" Target="styles.xml"/>)");
    for (const Sheet& sheet : sheets) {
        list += qt(R"(<sheet name="%1" state="%2" r:id="%1"/>)").arg(qt(sheet.name), qt(sheet.state));
        relations += qt(R"(<Relationship Id="%1" Type="x/worksheet" Target="sheets/%1.xml"/>)").arg(qt(sheet.name));
        add("xl/sheets/"s.append(sheet.name).append(".xml"),
            {"<worksheet><sheetData>", sheet.rows, "</sheetData>", sheet.after, "</worksheet>"});
    }
    add("xl/workbook.xml", {R"(<workbook xmlns:r="r"><sheets>)", list.toStdString(), "</sheets></workbook>"});
    add("xl/_rels/workbook.xml.rels", {"<Relationships>", relations.toStdString(), "</Relationships>"});
    add("xl/strings.xml", {"<sst>", strings, "</sst>"});
    add("xl/styles.xml", {R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yy"/></numFmts>)"
                          R"(<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></styleSheet>)"});
    bundle.commit();
    QFile::remove(path);
    QFile::rename(path + qt(".zip"), path);
    return path;
}

} // namespace gleaner::test
