#include <support/reading.hpp>
#include <support/workbook.hpp>

#include <array>

namespace io_workbook_test {

using namespace potentia::test;

/// A cell that begins with < is XML, and any other is text.
std::string row(const Texts& cells) {
    std::string xml = "<row>";
    for (const std::string& cell : cells) {
        xml += cell.starts_with('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    }
    return xml + "</row>";
}

std::string number(const std::string& stored, const std::string& style = "0") {
    return "<c s='" + style + "'><v>" + stored + "</v></c>";
}

/// One unit of a takes x, in the quantity of `cell`.
std::string bill_with(const std::string& cell) {
    return row({"<c t='s'><v>0</v></c>", "to", "qty"}) + row({"x", "a", cell});
}

Outcome plan(const std::string& rows, Texts options = {}) {
    options.insert(options.begin(), "requirements");
    return run(options, workbook({{"Bill", rows}}));
}

/// With `after` below the rows. Style 1 has that format's code or number, 2 is struck, and 3
/// indented.
Parts dressed(const std::string& rows, const std::string& format, const std::string& after = "") {
    Parts parts = workbook_parts({{"Bill", rows}});
    const bool is_built_in = format.size() == 2 && format[0] != '0';
    parts["xl/Bill.xml"] =
        "<worksheet><sheetData>" + rows + "</sheetData>" + after + "</worksheet>";
    parts["xl/styles.xml"] =
        "<styleSheet><numFmts><numFmt numFmtId='170' formatCode='" + format +
        "'/></numFmts><fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf numFmtId='" +
        (is_built_in ? format : "170") +
        "'/><xf fontId='1'/><xf><alignment indent='1'/></xf></cellXfs></styleSheet>";
    return parts;
}

std::string merged(const std::string& rows, const Texts& ranges) {
    std::string list;
    for (const std::string& range : ranges) {
        list += "<mergeCell ref='" + range + "'/>";
    }
    return archive(dressed(rows, "0", "<mergeCells>" + list + "</mergeCells>"));
}

BOOST_AUTO_TEST_SUITE(reading_workbooks)

BOOST_AUTO_TEST_CASE(a_cell_gives_its_stored_value) {
    check_read(plan(bill_with(number("2.1699999999999999"))), {"x,2.17"});
    check_read(plan(bill_with(number("1.234")), {"--decimal", "comma"}), {"x;1,234;0;0;1,234"});
    check_read(plan(bill_with("<c><f>2*3</f><v>6</v></c>")), {"x,6"});
    check_read(plan(bill_with(number("0.35", "1"))), {"x,0.35"});
    check_read(plan(row({"part", "parent", "<c r='E1' t='str'><v>qty</v></c>", "scrap %"}) +
                    row({"x", "a", "<c r='E2'><v>100</v></c>", number("0.07", "1")})),
               {"x,107"});
}

BOOST_AUTO_TEST_CASE(a_cell_with_no_number_is_refused) {
    check_refused(plan(bill_with(number("45659", "2"))), 1, ":2: the quantity must be a number");
    check_refused(plan(bill_with(number("45659", "2"))), 1, "2025-01-02");
    check_refused(plan(bill_with("<c><f>2*3</f></c>")), 1, "holds '=2*3', and no value");
    check_refused(plan(bill_with("1") + row({"<c t='e'><v>#N/A</v></c>", "a", "1"})), 1,
                  ":3: the cell in column 1");
    check_refused(plan(bill_with("<c t='s'><v>9</v></c>")), 1, "damaged");
}

BOOST_AUTO_TEST_CASE(a_task_list_may_have_notes_beside_it) {
    const std::string rows =
        row({"#", "Task", "Predecessors"}) + row({"1", "dig"}) + row({"2", "pour", "1", "", "1"});
    check_read(run({"rank", "--top-down"}, workbook({{"A", rows}})), {"1,0", "2,1"});
}

BOOST_AUTO_TEST_CASE(a_name_may_be_indented_by_its_style_or_by_spaces) {
    const std::string rows = row({"Part", "Qty"}) + row({"coop", "1"}) +
                             row({"<c s='3' t='inlineStr'><is><t>box</t></is></c>", "3"}) +
                             row({"    ply", "4"});
    check_read(run({"requirements"}, archive(dressed(rows, "0"))), {"ply,12,0,0,12"});
}

BOOST_AUTO_TEST_CASE(the_sheet_is_the_one_with_the_header_or_is_chosen) {
    const Scratch scratch;
    const std::string stock = row({"item", "on hand"}) + row({"x", "2"});
    const std::string book = scratch.write(
        "b.xlsx", workbook({{"A", row({"Notes"})}, {"B", bill_with("5")}, {"C", stock}}));
    check_read(run({"requirements", book}), {"x,5"});
    check_refused(run({"requirements", book, "--stock", book, "--sheet", "stock=D"}), 1,
                  "no sheet 'D'");
    check_read(run({"requirements", book, "--sheet", "B", "--stock", book, "--sheet", "stock=C"}),
               {"x,5,2,0,3"});
    const std::string named =
        scratch.write("n.xlsx", workbook({{"B", bill_with("5")}, {"Stock", stock}}));
    check_read(run({"requirements", named, "--stock", named}), {"x,5,2,0,3"});
    const std::string twins = workbook({{"A", bill_with("1")}, {"B", bill_with("2")}});
    check_refused(run({"requirements"}, twins), 1,
                  "'A', 'B' could each be meant; choose with --sheet");
    check_read(run({"requirements", "--sheet", "b"}, twins), {"x,2"});
    check_read(run({"periods", "--from", "matrix"},
                   workbook({{"M", row({"", "a"}) + row({"a", number("4")})}})),
               {"a,4"});
    check_refused(run({"rank", "--sheet", "A"}, "1 0"), 1, "is for a workbook");
}

BOOST_AUTO_TEST_CASE(a_number_has_what_its_format_shows) {
    for (const auto& [format, stored, shown] :
         std::vector<std::array<std::string, 3>>{{"000000", "4711", "004711"},
                                                 {"&quot;P-&quot;00\\-00", "711", "P-07-11"},
                                                 {"0.0 &quot;weeks&quot;", "2.25", "2.25 weeks"},
                                                 {"General\\ \\k\\g", "1.125", "1.125 kg"},
                                                 {"[$€-407]#,##0.00;[Red]-0", "1.5", "€1.5"},
                                                 {"_(* #,##0_);_(* (#,##0)", "1200", "1200"},
                                                 {"0.0,&quot;k&quot;", "1200", "1200"},
                                                 {"[h]:mm", "1.0625", "25:30"},
                                                 {"45", "0.00104166666666667", "0:01:30"},
                                                 {"31", "46466", "2027-03-20"}}) {
        const std::string rows = row({"from", "to"}) + row({number(stored, "1"), "z"});
        check_read(run({"rank"}, archive(dressed(rows, format))), {shown + ",1"});
    }
    const std::string loop =
        row({"from", "to", "duration"}) + row({"a", "a", number("0.03125", "1")});
    check_read(run({"periods"}, archive(dressed(loop, "h:mm"))), {"a,45"});
    check_read(run({"periods"}, archive(dressed(loop, "$0.00"))), {"a,0.03125"});
}

BOOST_AUTO_TEST_CASE(the_units_and_currencies_of_formats_count) {
    const Scratch scratch;
    const Texts plan{"requirements", scratch.write("bill.csv", "part,parent,qty\nx,a,1\ny,a,1\n")};
    const auto side = [&](const char* option, const std::string& rows, const char* format) {
        return plan + Texts{option, scratch.write("side.xlsx", archive(dressed(rows, format)))};
    };
    check_read(run(side("--items", row({"item", "lead time"}) + row({"x", number("2", "1")}),
                        "0 &quot;weeks&quot;") +
                   Texts{"--orders", "--demand-file",
                         scratch.write("due.csv", "item,qty,date\na,1,2027-03-20\n")}),
               {"x,buy,1,2027-03-06"});
    check_refused(
        run(side("--prices",
                 row({"item", "price"}) + row({"x", "$2"}) + row({"y", number("90", "1")}),
                 "[$¥-411]0")),
        1, "¥");
}

BOOST_AUTO_TEST_CASE(a_merged_cell_holds_for_each_row_once) {
    const std::string header = row({"parent", "part", "qty", "scrap %"});
    check_read(run({"requirements"}, merged(row({"Parts"}) + header + row({"a", "x", "10", "50"}) +
                                                row({"", "y", "20"}),
                                            {"A1:D1", "A3:A4", "D3:D4"})),
               {"x,15", "y,30"});
    check_read(
        run({"requirements"}, merged(row({"parent", "part", "qty", "note"}) +
                                         row({"a", "x", "10", "left"}) + row({"", "", "", "right"}),
                                     {"A2:A3", "B2:B3", "C2:C3"})),
        {"x,10"});
    check_read(run({"rank"}, merged(row({"from", "to", "weight", "minlen"}) + row({"a", "b", "3"}),
                                    {"C2:D2"})),
               {"a,3"});
    check_read(run({"requirements"},
                   merged(row({"parent", "part", "qty", "multiplier"}) + row({"a", "x", "10", "2"}),
                          {"D1:E1", "D2:E2"})),
               {"x,20"});
}

BOOST_AUTO_TEST_CASE(a_hidden_or_struck_row_needs_a_choice) {
    const auto with = [](const std::string& attributes, const std::string& cell,
                         const char* after = "") {
        return archive(
            dressed(bill_with("1") + row({"x", "a", cell}).insert(4, attributes), "0", after));
    };
    const char* folded = " hidden='1' outlineLevel='1'";
    for (const std::string& book :
         {with(" hidden='1'", "4"), with("", number("4", "2")),
          with(folded, "4", "<autoFilter><filterColumn/></autoFilter>")}) {
        check_advice({"requirements"}, book, {"--hidden-rows", "skip"}, {"x,1"});
        check_advice({"requirements"}, book, {"--hidden-rows", "keep"}, {"x,5"});
    }
    check_read(run({"requirements"}, with(folded, "4")), {"x,5"});
    check_read(
        plan(bill_with(
            "<c t='inlineStr'><is><r><rPr><strike/></rPr><t>4</t></r><r><t>6</t></r></is></c>")),
        {"x,6"});
}

BOOST_AUTO_TEST_CASE(the_habits_of_other_writers_are_known) {
    const auto with = [](const std::string& cell, const char* more) {
        Parts parts = workbook_parts({{"Bill", bill_with(cell)}});
        std::string& book = parts["xl/workbook.xml"];
        book.replace(book.find("</sheets>"), 9,
                     std::string("<sheet name='Module1' r:id=''/></sheets>") + more);
        parts["xl\\Bill.xml"] = parts.extract("xl/Bill.xml").mapped();
        return run({"requirements"}, archive(parts));
    };
    const char* later = "<calcPr fullCalcOnLoad='1'/>";
    check_refused(with("<c><f>2*3</f><v>0</v></c>", later), 1, "calculate and save");
    check_read(with("<c><f>2*3</f><v>6</v></c>", later), {"x,6"});
    check_read(with("<c><f>2*0</f><v>0</v></c>", ""), {"x,0"});
}

BOOST_AUTO_TEST_CASE(a_sheet_that_is_named_for_a_part_may_be_its_recipe) {
    const std::string book =
        workbook({{"a", bill_with("2")}, {"x", row({"part", "qty"}) + row({"y", "3"})}});
    check_advice({"requirements"}, book, {"--sheet", "a", "--sheet", "x"}, {"y,6"});
}

BOOST_AUTO_TEST_CASE(a_note_beside_the_table_is_no_row_of_joined_columns) {
    const std::string sheet = row({"Product", "Part", "Length", "Qty"}) +
                              row({"gate", "rod", "6", "2"}) +
                              row({"<c/>", "<c/>", "<c/>", "<c/>", "<c/>", "check"});
    check_read(
        run({"requirements", "--columns", "material=Part+Length"}, workbook({{"Bill", sheet}})),
        {"rod 6,2"});
}

BOOST_AUTO_TEST_CASE(a_workbook_that_cannot_be_opened_says_why) {
    const Parts parts = workbook_parts({{"Bill", bill_with("12345")}});
    std::string bytes = archive(parts);
    check_refused(run({"requirements"}, bytes.substr(0, bytes.size() / 2)), 1, "cut short");
    check_refused(run({"requirements"}, bytes.replace(bytes.find("12345"), 1, "2")), 1, "damaged");
    check_refused(run({"requirements"}, archive(parts, "secret")), 1, "password");
    check_refused(run({"requirements"}, "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), 1, "password");
    check_refused(run({"requirements"}, archive({{"content.xml", "<a/>"}})), 1, "no XLSX workbook");
    check_refused(run({"requirements", "--from", "xlsx"}, "a,b\n"), 1, "--from csv");
}

BOOST_AUTO_TEST_CASE(a_workbook_that_unpacks_past_the_limit_is_refused) {
    // The archive's directory gives a part's size 22 bytes before its name.
    std::string bytes = archive(workbook_parts({{"Bill", bill_with("1")}}), nullptr, true);
    const std::size_t size = bytes.rfind("xl/Bill.xml") - 22;
    check_refused(run({"requirements"}, bytes.replace(size, 4, "\1\1\1\x7F")), 1,
                  "limit of 256 MiB");
    check_refused(run({"requirements"}, bytes.replace(size, 4, {'\1', 0, 0, 0})), 1, "damaged");

    Parts parts = workbook_parts({{"Bill", row(Texts(300, "<c t='s'><v>0</v></c>"))}});
    parts["xl/strings.xml"] = "<sst><si><t>" + std::string(1 << 20, 'x') + "</t></si></sst>";
    check_refused(run({"requirements"}, archive(parts)), 1, "limit of 256 MiB");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace io_workbook_test
