#include <support/reading.hpp>

namespace io_bills_test {

using namespace potentia::test;

Outcome bill(const std::string& file, const Texts& options = {}) {
    return run_case("requirements", file, options);
}

Outcome piped(const std::string& csv, Texts options = {}) {
    options.insert(options.begin(), {"requirements", "--from", "csv"});
    return run(options, csv);
}

BOOST_AUTO_TEST_SUITE(reading_bills)

BOOST_AUTO_TEST_CASE(a_part_number_beats_a_material_and_a_source) {
    const Texts table{"LEG,4,0,0,4", "SCREW,16,0,0,16", "TOP,1,0,0,1"};
    check_read(bill("material-column.csv"), table);
    check_read(bill("material-column.csv", {"--columns", "material=Part Number"}), table);
    check_read(bill("source-column.csv"), {"SEAL,2,0,0,2", "BOLT,8,0,0,8"});
    check_read(piped("Parent,Item,Qty,Material\ncart,axle,2,Steel\n"), {"axle,2"});
    check_refused(piped("parent,part,qty,quantity\na,b,1,2\n"), 1, "both 'qty' and 'quantity'");
}

BOOST_AUTO_TEST_CASE(a_column_that_numbers_the_rows_is_no_item) {
    check_read(bill("onshape.csv"), {"P-1,2,0,0,2", "P-2,8,0,0,8", "P-3,1,0,0,1"});
    const Texts flat{"LEG,4,0,0,4", "TOP,1,0,0,1", "SCREW,16,0,0,16"};
    check_read(bill("flat-item-no.csv", {"--columns", "level=Item No."}), flat);
    check_read(bill("flat-item-no.csv"), flat);
    check_read(piped("Level,Item,Material,Qty\n1,0010,axle,2\n2,0010,rod,3\n"), {"rod,6"});
    check_read(piped("Parent,Item,Qty,Material\n1,2,2,Oak\n2,3,3,Steel\n"), {"3,6"});
    check_read(piped("item,part,qty\n1,2,5\n1,3,4\n"), {"1,1,0,1,0", "2,5,0,0,5"});
}

BOOST_AUTO_TEST_CASE(parents_may_go_by_an_id) {
    check_read(
        piped(
            "Assembly,Component,Quantity,Component.Ipn,BOM Level\n13,45,2,AXLE,1\n45,7,3,ROD,2\n"),
        {"AXLE,2,0,2,0", "ROD,6,0,0,6"}, "not used: 'Component'");
}

BOOST_AUTO_TEST_CASE(a_percentage_is_a_percentage_and_a_weight_is_not) {
    check_read(bill("loss-header.csv", {"--demand", "jam=8"}), {"fruit,20,0,0,20"});
    check_read(bill("loss-percent.csv", {"--demand", "jam=8"}), {"fruit,20,0,0,20"});
    check_refused(piped("product,material,qty,Yield %\na,b,1,0.8\n"), 1, "0.8% or 80%");
    check_refused(bill("scrap-kg.csv"), 1, "--columns 'extra=Scrap (kg)'");
    check_read(bill("scrap-kg.csv", {"--columns", "extra=Scrap (kg)"}), {"steel,105"});
    const std::string overage = "product,material,qty,Overage\na,b,100,5\n";
    check_refused(piped(overage), 1, "--columns scrap=Overage if it is a percentage");
    check_read(piped(overage, {"--columns", "scrap=Overage"}), {"b,105"});
}

BOOST_AUTO_TEST_CASE(a_batch_is_what_one_run_makes) {
    check_read(bill("batch-size.csv", {"--demand", "bread=10"}), {"flour,5,0,0,5"});
    check_read(
        piped("product_tmpl_id,product_qty,bom_line_ids/product_id,bom_line_ids/product_qty\n"
              "bread,10,flour,5\n"),
        {"flour,0.5"});
    for (const char* file : {"odoo-header-quantity.csv", "erpnext-export.csv"}) {
        check_read(bill(file, {"--demand", "bread=10"}), {"flour,5,0,0,5", "salt,0.1,0,0,0.1"});
    }
}

BOOST_AUTO_TEST_CASE(a_blank_product_is_the_one_above_unless_products_repeat) {
    check_read(piped("product,part,qty\na,x,1\n,y,2\nb,y,3\n,a,1\n"), {"y,5"});
    check_refused(piped("product,part,qty\na,x,1\na,y,2\n,z,3\n"), 1, ":4: the row has nothing");
    check_refused(piped("product,part,qty\na,x,1\n,y,2\na,z,3\n"), 1, ":3: the row has no product");
    BOOST_TEST(piped("product,part,qty\na,x,1\n,Total,1\n").out ==
               piped("product,part,qty\na,x,1\n").out);
}

BOOST_AUTO_TEST_CASE(a_product_has_one_recipe_and_a_recipe_one_product) {
    check_refused(bill("alternatives.csv"), 1, "two recipes, 'smelt' and 'recycle'");
    check_refused(bill("co-products.csv"), 1, "the recipe 'distil' makes both");
    check_read(piped("product,part,qty,BOM version\na,x,1,v1\nb,x,1,v1\n"), {"x,2"});
}

BOOST_AUTO_TEST_CASE(several_files_are_one_bill) {
    const Scratch scratch;
    const std::string cart = scratch.write("cart.csv", "PN,QTY\nwheel,4\nbolt,1\n");
    const std::string wheel = scratch.write("wheel.csv", "PN,QTY\nbolt,3\n");
    const Texts plan{"cart,1,0,1,0", "wheel,4,0,4,0", "bolt,13,0,0,13"};
    const Outcome both = run({"requirements", cart, wheel});
    check_read(both, plan);
    BOOST_TEST(run({"verify", "requirements", cart, wheel, "-"}, both.out).status == 0);
    check_read(run({"requirements", cart, scratch.write("wheel_v2.csv", "PN,QTY\nbolt,3\n")}), plan,
               "the recipe of 'wheel'");
    check_read(run({"requirements", cart, wheel,
                    scratch.write("a.csv", "parent,part,qty\nwheel,bolt,3\n")}),
               plan);
    check_refused(run({"requirements", cart, wheel,
                       scratch.write("b.csv", "parent,part,qty\nwheel,bolt,2\n")}),
                  1, "b.csv:2: 'wheel' has another recipe in");
    check_refused(run({"requirements", cart, scratch.write("bolt.csv", "\nPN,QTY\ncart,1\n")}), 1,
                  "bolt.csv:3: ");
    check_refused(run({"requirements", cart, wheel, "-o", wheel}), 2, "wheel.csv");
    check_read(
        run({"requirements", scratch.write("cart.tsv", "level,part,qty\n1,wheel,4\n"), wheel}),
        {"cart,1", "bolt,12"});
    check_refused(run({"rank", cart, wheel}), 2, "one argument too many");
    check_refused(piped("PN,QTY\nbolt,3\n"), 1, "--columns product=HEADER");
}

BOOST_AUTO_TEST_CASE(columns_reach_the_side_files) {
    const Scratch scratch;
    const std::string stock = scratch.write("s.csv", "Ware,Vorrat\nx,2\n");
    const std::string prices = scratch.write("p.csv", "Nr,Preis,Price per\nx,7,100\n");
    const std::string csv = "product,part,qty\na,x,5\n";
    check_refused(piped(csv, {"--stock", stock}), 1, "--columns stock.item=HEADER");
    check_read(piped(csv, {"--stock", stock, "--columns", "stock.item=Ware,stock.stock=Vorrat"}),
               {"x,5,2,0,3"});
    check_read(piped(csv, {"--stock", stock, "--prices", prices, "--columns",
                           "item=Ware,stock=Vorrat,prices.item=Nr,price=Preis"}),
               {"x,5,2,0,3,0.07,0.21"}, "total spend: 0.21");
    check_refused(piped(csv, {"--columns", "item=Nr"}), 1, "no role here");
}

BOOST_AUTO_TEST_CASE(a_table_of_flows_is_read_as_published) {
    // A unit of farm takes 1/2 of mill, and a unit of mill 1/4 of farm.
    const std::string flows =
        "code,name,farm,mill,homes,out\n1,farm,0,50,-1,100\n2,mill,50,,150,200\n"
        "3,wages,50,150,,\n4,out,100,200,,\n";
    check_read(run({"requirements", "--from", "matrix", "--output-row", "out", "--allow-cycles",
                    "--demand", "farm=7"},
                   flows),
               {"farm,8", "mill,4"}, "not used: 'homes', 'wages'");
    check_refused(run({"requirements", "--from", "matrix", "--output-row", "sum"}, flows), 1,
                  "but the rows are");
    check_refused(piped(flows, {"--output-row", "out"}), 1, "--from matrix");
}

BOOST_AUTO_TEST_CASE(inspect_shows_the_reading_and_solves_nothing) {
    const Outcome outcome = run({"inspect", "requirements", "--from", "csv"},
                                "Loop\nparent;part;qty;note\na;b;2;\nb;a;0,5;\n");
    check_read(outcome, {"format: csv", "separator: ';'", "header: line 2", "skipped: line 1",
                         "column 2: 'part' is the material", "column 4: 'note' is not used",
                         "arc on line 4: 'a' -> 'b', quantity 0.5", "vertices: 2", "arcs: 2"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace io_bills_test
