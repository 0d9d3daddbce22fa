#include <support/reading.hpp>
#include <support/workbook.hpp>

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

BOOST_AUTO_TEST_CASE(the_sheet_is_the_one_with_the_header_or_is_chosen) {
    const Scratch scratch;
    const std::string stock = row({"item", "on hand"}) + row({"x", "2"});
    const std::string book = scratch.write(
        "b.xlsx", workbook({{"A", row({"Notes"})}, {"B", bill_with("5")}, {"C", stock}}));
    check_read(run({"requirements", book}), {"x,5"}, "the sheet 'B' is read, and not 'A', 'C'");
    check_refused(run({"requirements", book, "--stock", book, "--sheet", "stock=D"}), 1,
                  "no sheet 'D'");
    check_read(run({"requirements", book, "--sheet", "B", "--stock", book, "--sheet", "stock=C"}),
               {"x,5,2,0,3"});
    const std::string twins = workbook({{"A", bill_with("1")}, {"B", bill_with("2")}});
    check_refused(run({"requirements"}, twins), 1,
                  "'A', 'B' could each be meant; choose with --sheet");
    check_read(run({"requirements", "--sheet", "b"}, twins), {"x,2"});
    check_read(run({"periods", "--from", "matrix"},
                   workbook({{"M", row({"", "a"}) + row({"a", number("4")})}})),
               {"a,4"});
    check_refused(run({"rank", "--sheet", "A"}, "1 0"), 1, "is for a workbook");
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
