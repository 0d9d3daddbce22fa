#include <support/reading.hpp>
#include <support/workbook.hpp>

namespace requirements_items_test {

using namespace potentia::test;

/// A word that ends in .csv and has no folder is a file of tests/fixtures/planning.
Words in_fixtures(Words words) {
    for (std::string& word : words) {
        word.insert(
            0, word.ends_with(".csv") && !contains(word, "/") ? "tests/fixtures/planning/" : "");
    }
    return words;
}

Outcome plan(const Words& words, const std::string& input = "") {
    return run(Words{"requirements"} + in_fixtures(words), input);
}

Outcome verify(const Words& words, const std::string& answer) {
    return run(Words{"verify", "requirements"} + in_fixtures(words) + Words{"-"}, answer);
}

Outcome piped(const std::string& bill, const Words& options = {}) {
    return plan(Words{"--from", "csv"} + options, bill);
}

/// Three products that take 15 screws in all.
Outcome screws(const std::string& option, const std::string& list, const Words& more = {}) {
    return plan(Words{"screws.csv", option, "-"} + more, list);
}

Words cabinets() {
    return {"cabinets.csv",        "--items",    "cabinets-items.csv",   "--demand-file",
            "cabinets-demand.csv", "--receipts", "cabinets-receipts.csv"};
}

/// The orders for lamps that are due on each of `dates`.
Outcome lamps_due(const Words& dates, const Words& options = {}) {
    std::string list = "item,qty,date\n";
    for (const std::string& date : dates) {
        list += "lamp,1,\"" + date + "\"\n";
    }
    return screws("--demand-file", list, Words{"--orders"} + options);
}

std::string replaced(std::string text, const std::string& part, const std::string& by) {
    return text.replace(text.find(part), part.size(), by);
}

BOOST_AUTO_TEST_SUITE(item_lists)

BOOST_AUTO_TEST_CASE(every_row_is_converted_to_the_items_own_unit) {
    const Words bakery{"units.csv", "--demand", "loaf=10", "--demand", "bun tray=5"};
    check_read(plan(bakery), {"item,gross,stock,make,buy,unit", "flour,10000,0,0,10000,g"});
    check_read(plan(bakery + Words{"--items", "units-items.csv"}), {"flour,10,0,0,10,kg"});
    check_read(plan(bakery + Words{"--stock", "-"}, "item,qty,unit\nflour,2,Kg\nflour,1,lbs\n"),
               {"flour,10000,2453.59237,0,7546.40763,g"});
    check_read(plan(bakery + Words{"--items", "-"}, "item,Stock (kg),Price (EUR/kg)\nflour,4,2\n"),
               {"flour,10000,4000,0,6000,0.002,12,g"}, "total spend: 12");
    check_read(piped("level,part,qty,um\n0,a,1,\n1,x,1,SQF\n1,x,72,in²\n1,y,1,pcs\n1,y,1,Dozen\n"),
               {"x,1.5,0,0,1.5,SQF", "y,13,0,0,13,pcs"});
    BOOST_TEST(piped("product,part,qty,uom\na,x,1,EA\nb,x,1,pcs\n")
                   .out.starts_with("item,gross,stock,make,buy\n"));
    check_refused(piped("product,part,qty,uom\na,x,1,kg\nb,x,1,l\n"), 1,
                  ":3: 'x' is in 'l' here but in 'kg' on line 2");
    check_refused(piped("product,part,qty,uom\na,x,1,box (5)\nb,x,1,box (9)\n"), 1,
                  "do not convert");
    check_refused(plan({"units.csv", "--items", "-"}, "item,unit\nflour,m\n"), 1,
                  "line 2 of <stdin>");
}

BOOST_AUTO_TEST_CASE(a_unit_is_never_dropped_or_guessed_in_silence) {
    check_read(piped("product,part,qty,Units\na,x,500,g\nb,x,1,kg\n"), {"x,1500"});
    check_read(piped("product,part,qty,Units\na,x,5,2\nb,x,1,3\n"), {"x,6"});
    check_read(plan({"units.csv", "--stock", "-", "--columns", "stock.quantity=Stock kg"},
                    "item,Stock kg\nflour,1\n"),
               {"flour,1600,1000"});
    check_refused(screws("--stock", "item,qty,unit\nscrew,1,g\nscrew,1,kg\n"), 1,
                  "the bill names none");
    check_read(plan({"units.csv", "--items", "-"}, "item,Price (EUR/100 g)\nflour,1\n"),
               {"flour,1600,0,0,1600,0.01,16"}, "spend");
    for (const std::string header : {"Safety stock (days)", "MOQ (EUR)"}) {
        check_refused(screws("--items", "item," + header + "\nscrew,1\n"), 1,
                      "no amount of the item");
    }
    check_read(plan({"units.csv", "--where-used", "flour"}), {"loaf,400,g"});
    for (const Words& view : {Words{"units.csv"}, Words{"units.csv", "--only", "buy"}}) {
        BOOST_TEST(verify(view, plan(view).out).status == 0);
        check_refused(verify(view, replaced(plan(view).out, ",g\n", ",kg\n")), 3,
                      "the unit of flour");
    }
}

BOOST_AUTO_TEST_CASE(a_demand_has_no_prices_and_its_dates_may_be_periods) {
    check_read(
        screws("--demand-file", "item,qty,week,day,price\nlamp,1,12,Mon,$4\nfan,1,12,Tue,€5\n"),
        {"screw,10,0,0,10\nlamp"}, "not used: 'price'");
    check_read(
        screws("--demand-file", "item,qty,Wanted date\nlamp,1,3\n", {"--orders", "--start", "1"}),
        {"lamp,make,1,3,3"});
}

BOOST_AUTO_TEST_CASE(stock_is_read_as_a_warehouse_exports_it) {
    check_read(plan({"screws.csv", "--stock", "whole-warehouse.csv"}), {"screw,15,10,0,5"},
               "skipped 1 item");
    check_read(plan({"screws.csv", "--stock", "negative-stock.csv"}), {"screw,15,0,0,15"},
               ":2: warning");
    check_read(screws("--stock", "SKU,Bin,On hand\nscrew,A,4\nscrew,B,\nscrew,C,3\nfan,A,-\n"),
               {"screw,15,7,0,8"});
    check_read(
        screws("--stock", "item,qty\nscrew,2\npaint,lots\n", {"--stock", "whole-warehouse.csv"}),
        {"screw,15,12,0,3"}, "skipped");
    for (const std::string slip : {"Screw", "screws", "scerw", "scr-ew"}) {
        const std::string stock = "item,qty\nfan,0\n" + slip + ",2\n";
        check_refused(screws("--stock", stock), 1, "may be the bill's 'screw'");
        check_read(screws("--stock", stock, {"--names", "exact"}), {"screw,15,0"},
                   "skipped 1 item");
    }
    check_refused(screws("--stock", "item,qty\n1,2\n"), 1, "--columns stock.item=HEADER");
    check_refused(screws("--stock", "item,qty\nscrew,lots\n"), 1, ":2: the stock must be a number");
    check_refused(screws("--demand-file", "item,qty\npaint,1\n"), 1, "no item 'paint'");
}

BOOST_AUTO_TEST_CASE(
    a_file_that_is_given_twice_counts_once_and_the_stock_in_a_price_list_is_in_doubt) {
    check_read(plan({"screws.csv", "--demand", "lamp=10", "--stock", "screws-safety.csv", "--items",
                     "screws-safety.csv"}),
               {"screw,40,40,0,25"});
    const std::string offer = "item,price,in stock\nscrew,1,9000\n";
    check_refused(screws("--prices", offer), 1, "--ignore 'prices.in stock'");
    check_read(screws("--prices", offer, {"--columns", "prices.stock=-"}), {"screw,15,0,0,15"},
               "spend");
}

BOOST_AUTO_TEST_CASE(a_net_is_raised_to_the_minimum_and_the_multiple_before_it_is_exploded) {
    check_read(plan({"screws.csv", "--items", "screws-lots.csv"}), {"screw,15,0,0,200,0.1,20"},
               "total spend: 20");
    check_read(plan({"screws.csv", "--items", "screws-safety.csv", "--demand", "lamp=10"}),
               {"screw,40,40,0,25"});
    check_read(screws("--items", "item,MOQ,Order multiple\nlamp,7,5\n"),
               {"lamp,1,0,10,0", "screw,51"});
    check_refused(screws("--items", "item,Los\nlamp,7\n"), 1, "'Los' is not understood");
    check_read(screws("--items", "item,Los\nlamp,7\n", {"--columns", "minimum order=Los"}),
               {"lamp,1,0,7,0"});
    check_refused(screws("--items", "item,multiple\nlamp,7\nlamp,8\n"), 1,
                  ":3: the multiple of 'lamp' is 8 here but 7 on line 2");
    check_refused(screws("--items", "item,multiple\nlamp,-7\n"), 1, "0 or more");
}

BOOST_AUTO_TEST_CASE(the_source_says_what_is_made_bought_or_passed_through) {
    check_read(plan({"phantom.csv", "--items", "phantom-items.csv"}),
               {"clip,4,0,0,4", "kit,2,0,0,0"});
    BOOST_TEST(!contains(
        plan({"phantom.csv", "--items", "phantom-items.csv", "--orders", "--start", "1"}).out,
        "kit"));
    const std::string pump =
        "Level,Item,Qty,Source\n0,pump,1,Manufactured\n1,motor,1,Purchased\n2,coil,3,Purchased\n";
    check_read(piped(pump), {"motor,1,0,0,1", "coil,0,0,0,0"});
    const Scratch scratch;
    check_read(piped(pump, {"--items", scratch.write("i.csv", "item,make/buy\nmotor,M\n")}),
               {"coil,3,0,0,3"});
    check_read(piped("product,part,qty,source\na,x,1,Acme\n"), {"x,1,0,0,1"});
    check_read(screws("--items", "item,source\nscrew,P\n"), {"screw,15,0,0,15"});
    check_refused(screws("--items", "item,source\nlamp,P\n"), 1, "--stop-at lamp");
    check_read(screws("--items", "item,source\nlamp,P\n", {"--stop-at", "lamp"}), {"lamp,1,0,0,1"});
}

BOOST_AUTO_TEST_CASE(a_bill_may_describe_its_materials) {
    const std::string bill =
        "product,part,qty,On hand,Unit "
        "price,Description,Vendor\na,x,5,3,$2,=Big,Acme\nb,x,1,3,$2,,\n";
    check_read(piped(bill), {"item,gross,stock,make,buy,unit_cost,spend\nx,6,3,0,3,2,6\na"},
               "total spend: 6");
    check_read(piped(bill, {"--labels"}),
               {"item,gross,stock,make,buy,unit_cost,spend,description,supplier\nx,6,3,0,3,2,6,'="
                "Big,Acme\na,1,0,1,0,10,0,,\nb"},
               "spend");
    check_refused(piped(replaced(bill, "1,3,", "1,4,")), 1, "--ignore 'On hand'");
    check_read(piped(replaced(bill, "1,3,", "1,4,"), {"--columns", "bill.stock=-"}), {"x,6,0,0,6"},
               "spend");
    check_read(piped(replaced(bill, "3,$2,,", "3,$3,,")), {"x,6,3,0,3,,"}, "neither is used");
    check_read(piped("product,part,qty,stock\na,x,1,sheet\na,y,1,bar\n"), {"x,1,0,0,1"});
    // As the first release answered, which knew no column of prices.
    const Scratch scratch;
    BOOST_TEST(verify({scratch.write("b.csv", "product,part,qty,price\na,x,5,2\n")},
                      R"({"buy": [5, 0], "gross": [5, 1], "runs": [0, 1]})")
                   .status == 0);
}

BOOST_AUTO_TEST_CASE(a_price_may_have_a_currency_but_only_one) {
    for (const std::string price : {"$0.50", "\"0,50 €\"", "EUR .5", "£ 0.5", "Rs. 0.5"}) {
        check_read(screws("--prices", "item,price\nscrew," + price + '\n'),
                   {"screw,15,0,0,15,0.5,7.5"}, "spend");
    }
    check_read(screws("--prices", "item,price\nscrew,€1\nfan,2 EUR\n"), {}, "total spend: 15");
    check_refused(screws("--prices", "item,price\nscrew,€1\nfan,$2\n"), 1,
                  ":3: the price is in '$'");
    check_refused(screws("--prices", "item,price,currency\nscrew,1,SEK\nfan,2,NOK\n"), 1,
                  "one currency");
    check_refused(screws("--items", "item,Price (USD),Own cost (EUR)\nscrew,1,1\n"), 1,
                  "one currency");
    for (const std::string price : {"5k", "-$5", "(5)", "$5/kg", "free"}) {
        check_refused(screws("--prices", "item,price\nscrew," + price + '\n'), 1, ":2: the price");
    }
}

BOOST_AUTO_TEST_CASE(
    own_costs_and_lots_beside_a_loop_are_honoured_and_lots_or_dates_in_one_refused) {
    const Words farm{"footprint.csv", "--allow-cycles", "--demand", "farm=1"};
    check_read(
        plan(farm + Words{"--items", "footprint-items.csv"}),
        {"farm,1.33333333333,0,1.33333333333,0,5", "mill,0.166666666667,0,0.166666666667,0,10"});
    const Words yoghurt{
        "data/samples/yoghurt.csv", "--allow-cycles", "--demand", "yoghurt=9", "--items", "-"};
    check_read(plan(yoghurt, "item,multiple,safety stock\nmilk,4,\nyoghurt,,9\n"),
               {"milk,18,0,0,20", "yoghurt,11,0,20,0"});
    check_refused(plan(yoghurt, "item,multiple\nyoghurt,4\n"), 1,
                  "yoghurt has a minimum order or a multiple");
    check_refused(plan(farm + Words{"--orders", "--start", "1"}), 1,
                  "dates have no meaning in a loop");
}

BOOST_AUTO_TEST_CASE(orders_fall_due_by_date_and_are_released_a_lead_time_earlier) {
    BOOST_TEST(plan(cabinets() + Words{"--orders"}).out ==
               "item,action,quantity,release,due\n"
               "cabinet,make,7,2027-03-18,2027-03-20\ncabinet,make,6,2027-03-25,2027-03-27\n"
               "door,make,15,2027-03-15,2027-03-18\ndoor,make,15,2027-03-22,2027-03-25\n"
               "hinge,buy,50,2027-03-10,2027-03-15\n");
    check_read(plan(cabinets()), {"hinge,73,20,0,50", "door,26,0,30,0"});
    const Outcome late = plan(cabinets() + Words{"--orders", "--start", "15 March 2027"});
    check_read(late,
               {"door,make,15,2027-03-15,2027-03-18,no", "hinge,buy,50,2027-03-10,2027-03-15,yes"},
               "late: 1 of 5");
    check_read(screws("--receipts", "item,qty\nscrew,4\n"), {"screw,15,4,0,11"}, "counts as stock");
    check_refused(plan({"screws.csv", "--orders"}), 1, "--start DATE");
}

BOOST_AUTO_TEST_CASE(a_safety_stock_is_restored_on_the_first_date) {
    const Scratch scratch;
    const Words lamps{
        "screws.csv",    "--orders",
        "--start",       "2027-03-01",
        "--demand-file", scratch.write("d.csv", "item,qty,date\nlamp,1,2027-06-01\n"),
        "--items",       scratch.write("i.csv", "item,safety stock,lead time\nscrew,100,5\n")};
    check_read(plan(lamps),
               {"screw,buy,100,2027-02-24,2027-03-01", "screw,buy,4,2027-05-27,2027-06-01"},
               "late: 1 of 3");
    check_read(plan(Words{"screws.csv", "--orders"} + Words(lamps.begin() + 4, lamps.end())),
               {"screw,buy,104,2027-05-27,2027-06-01"}, "safety stock is restored on 2027-06-01");
    Words later = lamps;
    later[3] = "2027-06-01";
    check_refused(verify(lamps, plan(later + Words{"--to", "json"}).out), 3,
                  "needs 100 to restore its safety stock");
}

BOOST_AUTO_TEST_CASE(a_dated_order_of_counted_pieces_is_whole) {
    const Words due{"--demand", "lamp=10", "--orders", "--start", "1"};
    const auto bill = [](const std::string& unit) {
        return "product,part,qty,uom,scrap\nlamp,base,1,ea,3\nbase,screw,4," + unit + ",2\n";
    };
    // 10.3 bases make 11, and those take 44.88.
    for (const auto& [unit, amount] : {std::pair("ea", "45"),
                                       {"Pcs.", "45"},
                                       {"pair", "45"},
                                       {"dozen", "44.9166666667"},
                                       {"hundred", "44.88"},
                                       {"kg", "44.88"},
                                       {"box", "44.88"},
                                       {"", "44.88"}}) {
        check_read(piped(bill(unit), due), {"base,make,11", std::string("screw,buy,") + amount},
                   "due on 1");
    }
    check_read(piped(bill("ea"), {"--demand", "lamp=10"}), {"screw,42.024,0,0,42.024"});

    const Scratch scratch;
    const auto with = [&](const std::string& items) {
        return piped(bill("ea"), due + Words{"--items", scratch.write("i.csv", items)});
    };
    check_read(with("item,source\nbase,phantom\n"), {"screw,buy,43"}, "due on 1");
    check_read(with("item,multiple\nbase,0.5\n"), {"base,make,10.5", "screw,buy,43"}, "due on 1");
    check_refused(verify(Words{scratch.write("b.csv", bill("ea"))} + due,
                         piped(bill("kg"), due + Words{"--to", "json"}).out),
                  3, "44.88 on order, which is no whole multiple of 1");
}

BOOST_AUTO_TEST_CASE(a_phantom_at_which_the_plan_stops_is_bought_by_its_rules) {
    const Scratch scratch;
    const Words kits{
        "--orders",
        "--demand-file",
        scratch.write("d.csv", "item,qty,date\ndesk,3,2027-03-20\n"),
        "--stop-at",
        "kit",
        "--items",
        scratch.write("i.csv", "item,source,lead time,MOQ,safety stock\nkit,phantom,5,100,10\n")};
    const std::string bill = "material,product,quantity\nbolt,kit,4\nkit,desk,1\n";
    check_read(piped(bill, kits), {"kit,buy,100,2027-03-15,2027-03-20"},
               "safety stock is restored");
    check_read(piped(bill, kits + Words{"--demand", "kit=95"}), {"kit,buy,108"}, "no date");
}

BOOST_AUTO_TEST_CASE(an_empty_demand_has_orders_only_from_a_start) {
    const Words safety{"--items", "screws-safety.csv"};
    check_refused(lamps_due({}, safety), 1, "<stdin>:1: the demand has no rows");
    const Scratch scratch;
    check_read(
        lamps_due({}, {"--start", "2027-03-20", "--items",
                       scratch.write("i.csv", "item,safety stock,lead time\nscrew,200,3\n")}),
        {"screw,buy,200,2027-03-17,2027-03-20"}, "late: 1 of 1");
}

BOOST_AUTO_TEST_CASE(orders_that_a_spreadsheet_saved_again_are_still_right) {
    const Scratch scratch;
    const auto judged = [&](const std::string& due, const std::string& respelt,
                            const Words& more = {}) {
        const std::string days = ';' + respelt + ';' + respelt + '\n';
        return verify(
            Words{"screws.csv", "--orders", "--demand-file",
                  scratch.write("d.csv", "item,qty,date\nlamp,1.25," + due + '\n')} +
                more,
            "item;action;quantity;release;due\nscrew;buy;5" + days + "lamp;make;1,25" + days);
    };
    for (const char* date : {"20.03.2027", "3/20/27", "20-Mar-27", "46466", "2027-03-20 00:00"}) {
        BOOST_TEST(judged("2027-03-20", date).status == 0, date);
        check_refused(judged("2027-03-21", date), 3, "2027-03-20");
    }
    check_refused(judged("2027-03-04", "04/03/2027"), 1,
                  ":2: the date '04/03/2027' is ambiguous; give --date-order dmy");
    BOOST_TEST(judged("2027-03-04", "04/03/2027", {"--date-order", "dmy"}).status == 0);
    BOOST_TEST(judged("2027-03-04", "04/03/2027", {"--date-order", "mdy"}).status == 3);
}

BOOST_AUTO_TEST_CASE(dates_are_read_as_people_write_them) {
    for (const char* date : {"2027-03-20", "2027/3/20", "20.03.2027", "3/20/2027", "3/20/27",
                             "20-Mar-27", "Sat, 20th March 2027", "Mar. 20, 2027", "20270320",
                             "46466", "2027-03-20T08:30:00Z", "3/20/2027 8:30 AM"}) {
        check_read(lamps_due({date}), {"lamp,make,1,2027-03-20,2027-03-20"});
    }
    check_read(lamps_due({"7", "12"}), {"lamp,make,1,7,7", "lamp,make,1,12,12"});
    check_read(lamps_due({"04/03/2027", "20/03/2027"}), {"lamp,make,1,2027-03-04"});
    check_refused(lamps_due({"04/03/2027"}), 1,
                  ":2: the date '04/03/2027' is ambiguous; give --date-order dmy");
    check_read(lamps_due({"04/03/2027"}, {"--date-order", "mdy"}), {"lamp,make,1,2027-04-03"});
    check_read(lamps_due({"27-Mar-15"}, {"--date-order", "ymd"}), {"lamp,make,1,2027-03-15"});
    check_refused(lamps_due({"15/03/2027", "03/16/2027"}), 1, "no one order");
    check_refused(lamps_due({"20/03/27"}), 1, "--date-order ymd for 2020-03-27");
    check_refused(lamps_due({"2027-03-20", "7"}), 1, ":3: '7' is the number of a period");
    for (const char* date : {"2027-02-29", "202712", "soon", "20 March", "1.5", ""}) {
        check_refused(lamps_due({date}), 1, ":2: ");
    }
    const auto cell = [](const std::string& text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    };
    const std::string rows = "<row>" + cell("item") + cell("qty") + cell("due") + "</row><row>" +
                             cell("lamp") + "<c><v>1</v></c><c s='2'><v>46466</v></c></row>";
    check_read(screws("--demand-file", workbook({{"Orders", rows}}), {"--orders"}),
               {"lamp,make,1,2027-03-20"});
}

BOOST_AUTO_TEST_CASE(a_lead_time_keeps_its_unit) {
    const Scratch scratch;
    const auto with = [&](const std::string& demand, const std::string& items) {
        return screws("--items", items,
                      {"--orders", "--demand-file", scratch.write("d.csv", demand)});
    };
    const std::string dated = "item,qty,date\nlamp,1,2027-03-20\n";
    check_read(with(dated, "item,Lead time (weeks)\nscrew,2\n"), {"screw,buy,4,2027-03-06"});
    check_read(with(dated, "item,Supplier lead time wks\nscrew,2\n"), {"screw,buy,4,2027-03-06"});
    check_refused(with("item,qty,day\nlamp,1,9\n", "item,Lead time (working days)\nscrew,2\n"), 1,
                  "not in calendar days");
    check_read(with(dated, "item,lead time\nscrew,3 days\n"), {"screw,buy,4,2027-03-17"});
    check_read(with("item,qty,week\nlamp,1,1\n", "item,lead time\nscrew,14 d\n"),
               {"screw,buy,4,-1,1"});
    check_refused(with("item,qty,period\nlamp,1,1\n", "item,lead time\nscrew,2 weeks\n"), 1,
                  "no known length");
    for (const std::string time : {"1.5", "2 months", "3 working hours", "-1"}) {
        check_refused(with(dated, "item,lead time\nscrew," + time + '\n'), 1, ":2: the lead time");
    }
}

BOOST_AUTO_TEST_CASE(questions_about_one_item_and_chosen_rows) {
    const Words robot{"canbuild.csv", "--stock", "canbuild-stock.csv"};
    check_read(plan(robot + Words{"--can-build", "robot"}),
               {"item,quantity,limited_by\nrobot,7,servo"}, "7 of servo");
    check_refused(plan(robot + Words{"--can-build", "servo"}), 1, "servo is bought");
    check_refused(plan(robot + Words{"--can-build", "robot", "--demand", "arm=1"}), 2,
                  "no meaning");
    BOOST_TEST(
        plan(robot + Words{"--demand", "robot=7", "--demand", "servo=2", "--explain", "servo"})
            .out == "product,runs,quantity,total\narm,11,3,33\nrobot,7,1,7\n(demand),,,2\n");
    const auto only = [](const std::string& rows) {
        return plan({"screws.csv", "--demand", "fan=1", "--only", rows}).out;
    };
    BOOST_TEST(only("buy") == "item,gross,stock,make,buy\nscrew,6,0,0,6\n");
    BOOST_TEST(only("make") == "item,gross,stock,make,buy\nfan,1,0,1,0\n");
    BOOST_TEST(only("needed") == only("buy") + "fan,1,0,1,0\n");
}

BOOST_AUTO_TEST_CASE(verify_refuses_a_forged_flag_of_exactness) {
    const Words robot{"canbuild.csv", "--stock", "canbuild-stock.csv", "--can-build", "robot"};
    for (const std::string key : {"exact", "next_exact"}) {
        check_refused(verify(robot, replaced(plan(robot + Words{"--to", "json"}).out,
                                             '"' + key + "\": true", '"' + key + "\": false")),
                      3, '\'' + key + "' is false");
    }
    const Words yoghurt{"tests/fixtures/answers-1/yoghurt.csv", "--allow-cycles", "--demand",
                        "yoghurt=9"};
    const std::string rounded = contents("tests/fixtures/answers-1/yoghurt.json");
    BOOST_TEST(verify(yoghurt, rounded).status == 0);
    check_refused(verify(yoghurt, replaced(rounded, "false", "true")), 3, "'exact' is true");
}

BOOST_AUTO_TEST_CASE(verify_judges_every_view_and_refuses_a_changed_number) {
    const Words robot{"canbuild.csv", "--stock", "canbuild-stock.csv"};
    struct Case {
        Words words;
        std::string in_csv;
        std::string in_json;
    };
    for (const auto& [words, in_csv, in_json] : std::vector<Case>{
             {cabinets() + Words{"--orders"}, "2027-03-1", "\"order_dues\": [2"},
             {cabinets() + Words{"--only", "make"}, "door,2", "\"order_quantities\": [1"},
             {cabinets(), "hinge,7", "\"runs\": [3"},
             {robot + Words{"--can-build", "robot"}, "robot,7", "\"buildable\": 7"},
             {robot + Words{"--demand", "robot=7", "--explain", "servo"}, "arm,1", "\"gross\": [1"},
             {{"phantom.csv", "--items", "phantom-items.csv"}, "kit,2,0,0", "\"runs\": [2"}}) {
        for (const auto& [format, part] : {std::pair("csv", in_csv), {"json", in_json}}) {
            BOOST_TEST_INFO_SCOPE(part);
            const std::string answer = plan(words + Words{"--to", format}).out;
            BOOST_TEST(verify(words, answer).status == 0);
            BOOST_TEST(verify(words, replaced(answer, part, part.substr(0, part.size() - 1) + '4'))
                           .status == 3);
        }
    }
    const std::string orders = plan(cabinets() + Words{"--orders"}).out;
    check_refused(verify(cabinets() + Words{"--orders"}, orders.substr(0, orders.find("hinge"))), 3,
                  "no row where");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_items_test
