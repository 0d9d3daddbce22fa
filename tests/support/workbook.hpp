#pragma once

#include <zip.h>

#include <map>
#include <string>

namespace potentia::test {

using Parts = std::map<std::string, std::string>;

/// A zip archive of the parts, by path.
inline std::string archive(const Parts& parts, const char* password = nullptr,
                           bool is_packed = false) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [path, text] : parts) {
        const auto index =
            zip_file_add(zip, path.c_str(), zip_source_buffer(zip, text.data(), text.size(), 0), 0);
        zip_set_file_compression(zip, index, is_packed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
        zip_file_set_encryption(zip, index, password == nullptr ? ZIP_EM_NONE : ZIP_EM_AES_128,
                                password);
    }
    zip_close(zip);
    zip_stat_t stat;
    zip_source_stat(buffer, &stat);
    std::string bytes(stat.size, '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

/// `sheets` has the XML of the rows, by name. The one shared string is "from", in two runs.
/// Style 1 is a percentage, and style 2 a date.
inline Parts workbook_parts(const Parts& sheets) {
    const auto link = [](const std::string& id, const std::string& type,
                         const std::string& target) {
        return "<Relationship Id='" + id + "' Type='a/" + type + "' Target='" + target + "'/>";
    };
    Parts parts{
        {"_rels/.rels",
         "<Relationships>" + link("w", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/strings.xml", "<sst><si><r><t>fr</t></r><r><t>om</t></r></si></sst>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='170' formatCode='0.0%'/></numFmts><cellXfs>"
         "<xf numFmtId='0'/><xf numFmtId='170'/><xf numFmtId='14'/></cellXfs></styleSheet>"}};
    std::string list;
    std::string links =
        link("s", "sharedStrings", "/xl/strings.xml") + link("t", "styles", "styles.xml");
    for (const auto& [name, rows] : sheets) {
        list.append("<sheet name='").append(name).append("' r:id='").append(name).append("'/>");
        links += link(name, "worksheet", name + ".xml");
        parts["xl/" + name + ".xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    }
    parts["xl/workbook.xml"] = "<workbook><sheets>" + list + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return parts;
}

inline std::string workbook(const Parts& sheets) {
    return archive(workbook_parts(sheets));
}

}  // namespace potentia::test
