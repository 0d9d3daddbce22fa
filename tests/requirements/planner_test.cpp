// The working calendar, price breaks, and the workbook of orders.

#include <potentia/io/formats/readers.hpp>
#include <support/job.hpp>

namespace requirements_planner_test {

using namespace potentia;
using namespace potentia::test;

const File cart = csv("material,quantity,product\nbolt,4,cart\nnut,4,cart\n");

/// 21 March 2027 is a Sunday.
Job carts_on_sunday(const std::string& items, Job::Arguments more = {}) {
    more.insert(more.begin(), {cart, "--orders", "--items", csv(items), "--demand-file",
                               csv("item,qty,date\ncart,1,2027-03-21\n")});
    return Job(more);
}

Job bolts(const std::string& prices, int carts) {
    return job({cart, "--prices", csv(prices), "--demand", "cart=" + std::to_string(carts),
                "--stock", csv("item,qty\nnut,9999\n")});
}

/// Its rows, with bars between the cells.
std::string sheet_of(const std::string& path, const std::string& name) {
    const io::Source bytes = io::read_bytes(path);
    const io::detail::Sheet sheet = io::detail::open_table(bytes, {.sheet = name});
    std::string text;
    for (const auto rows = sheet.open(0); sheet.advance(*rows); text += '\n') {
        for (const std::string& cell : rows->cells()) {
            text += cell + '|';
        }
    }
    return text;
}

BOOST_AUTO_TEST_SUITE(planner)

BOOST_AUTO_TEST_CASE(a_calendar_counts_working_days) {
    const std::string items = "item,lead time\ncart,1\nbolt,1 week\nnut,7 calendar days\n";
    carts_on_sunday(items).gives({"cart,make,1,2027-03-20", "bolt,buy,4,2027-03-13"});
    carts_on_sunday(items, {"--calendar", "mon-fri"})
        .gives({"cart,make,1,2027-03-18", "bolt,buy,4,2027-03-11", "nut,buy,4,2027-03-11"});
    carts_on_sunday(items, {"--calendar", "Sun-Tue,thu"})
        .gives({"cart,make,1,2027-03-18", "bolt,buy,4,2027-03-11"});
    for (const std::string days :
         {"2027-03-15\n2027-03-16\n", "Spring;15.3.2027\nSpring;16.3.2027\n",
          "Holiday,From,To\nSpring,13 March 2027,16 March 2027\n",
          "Date,Working day\n2027-03-15,no\n2027-03-16,no\n2027-03-17,yes\n"}) {
        carts_on_sunday(items, {"--holidays", csv(days)})
            .gives({"cart,make,1,2027-03-18", "bolt,buy,4,2027-03-09", "nut,buy,4,2027-03-11"});
    }
}

BOOST_AUTO_TEST_CASE(working_days_imply_a_calendar_and_leave_other_days_as_they_are) {
    carts_on_sunday("item,Lead time (working days)\ncart,2\nbolt,5 days\n")
        .gives({"cart,make,1,2027-03-17", "bolt,buy,4,2027-03-10"});
    carts_on_sunday("item,lead time\nbolt,5 business days\nnut,5 days\n")
        .gives({"cart,make,1,2027-03-19", "bolt,buy,4,2027-03-12", "nut,buy,4,2027-03-12"});
}

BOOST_AUTO_TEST_CASE(a_calendar_that_is_in_doubt_is_refused) {
    const std::string items = "item,lead time\ncart,1\n";
    carts_on_sunday(items, {"--holidays", csv("Date,Observed\n2027-03-20,2027-03-19\n")})
        .advises({"--columns", "holidays.date=Observed", "--ignore", "holidays.Date"},
                 "holidays.date=Observed")
        .gives({"cart,make,1,2027-03-17"});
    carts_on_sunday(items, {"--holidays", csv("Date,Country\n2027-03-19,DE\n2027-03-18,FR\n")})
        .advises({"--rows", "holidays.Country=FR"})
        .gives({"cart,make,1,2027-03-17"});
    carts_on_sunday(items, {"--holidays", csv("From,To\n2027-03-19,2027-03-18\n")})
        .mends(":2: a holiday must end", "03-18", "03-19")
        .gives({"cart,make,1,2027-03-17"});
    job({cart, "--orders", "--calendar", "mon-fri", "--start", "3"})
        .mends("needs dates", "3", "2027-03-19")
        .gives({"bolt,buy,4,2027-03-19"});
    check_refused(run({"requirements", "--calendar", "mon-fry"}), 2, "as in mon-fri");
}

BOOST_AUTO_TEST_CASE(the_price_is_that_of_the_quantity_bought) {
    for (const std::string prices :
         {"item,min qty,price\nbolt,100,2\nbolt,1,3\nbolt,400,1\n",
          "Part,Quantity,Unit price\nbolt,1,3\nbolt,100,2\nbolt,400,1\n",
          "item,Qty range,price\nbolt,1-99,3\nbolt,100-399,2\nbolt,400+,1\n",
          "item,1+,100+,400+\nbolt,3,2,1\n",
          "item,Unit price,Price @ 100,Price @ 400\nbolt,3,2,1\n",
          "item,Price break,Price per 100\nbolt,0,300\nbolt,100,200\nbolt,400,100\n"}) {
        bolts(prices, 24).gives({"bolt,96,0,0,96,3,288"});
        bolts(prices, 25).gives({"bolt,100,0,0,100,2,200"});
        bolts(prices, 101).gives({"bolt,404,0,0,404,1,404"});
    }
    bolts("Part,Qty,Unit price\nbolt,500,3\n", 1).gives({"bolt,4,0,0,4,3,12"});
    job({csv("material,quantity,unit,product\nflour,600,g,loaf\n"), "--demand", "loaf=50",
         "--items", csv("item,unit\nflour,g\n"), "--prices",
         csv("item,unit,from qty,price\nflour,kg,1,2\nflour,kg,25,1\n")})
        .gives({"flour,30000,0,0,30000,0.001,30"});
}

BOOST_AUTO_TEST_CASE(breaks_are_read_as_suppliers_spell_them) {
    for (const std::string prices :
         {"item,Qty 1,Price 1,Qty 2,Price 2\nbolt,1,3,1000,1\n",
          "item,Price,Break qty,Break price\nbolt,3,1000,1\n",
          "item,1+ price per 100,1k+ price per 100\nbolt,300,100\n",
          "item,<1000,1 000 and up\nbolt,3,1\n", "item,1-999,>999\nbolt,3,1\n",
          "item,1,1000\nbolt,3,1\n", "item,1 pc,1000 pcs\nbolt,3,1\n",
          "item,MOQ,Price\nbolt,1000,1\nbolt,1,3\n",
          "item,Price break,Unit price\nbolt,1,3\n,\"1,000\",1\n",
          "item,Price (1+),Price (1000+),Price from 2028\nbolt,3,1,9\n"}) {
        bolts(prices, 249).gives({"bolt,996,0,0,996,3,2988"});
        bolts(prices, 250).gives({"bolt,1000,0,0,1000,1,1000"});
    }
    const File sand = csv("material,quantity,unit,product\nsand,5,kg,wall\n");
    job({sand, "--items", csv("item,unit,price\nsand,kg,9\n"), "--prices",
         csv("item,min qty,price\nsand,1 t,8\n")})
        .gives({"sand,5,0,0,5,9,45"});
    bolts("item,Price 1+ EUR,Price 500+ USD\nbolt,3,1\n", 1)
        .advises({"--columns", "prices.price=Price 500+ USD"})
        .gives({"bolt,4,0,0,4,1,4"});
    bolts("item,Price,Discount 100+,Discount 500+\nbolt,3,5%,9%\n", 1)
        .advises({"--ignore", "prices.Discount 100+"})
        .advises({"--ignore", "prices.Discount 500+"})
        .gives({"bolt,4,0,0,4,3,12"});
    bolts("item,supplier,min qty,price\nbolt,A,1,1\nbolt,B,100,2\n", 50)
        .advises({"--rows", "prices.supplier=B"})
        .gives({"bolt,200,0,0,200,2,400"});
    carts_on_sunday("item,supplier\nbolt,Acme\nnut,Zed\n",
                    {"--prices", csv("item,supplier,price\nnut,Zed Ltd,1\nbolt,Bolts,1\n")})
        .advises({"--ignore", "prices.supplier"})
        .gives({"bolt,buy,4,2027-03-21,2027-03-21,Acme,1,4"});
}

BOOST_AUTO_TEST_CASE(a_header_says_which_days_its_cells_count) {
    const Job::Arguments weekdays{"--calendar", "mon-fri"};
    carts_on_sunday("item,lead time (working days),lead time unit\nbolt,10,days\n")
        .gives({"bolt,buy,4,2027-03-05"});
    for (const std::string items :
         {"item,lead time (calendar days),lead time unit\nbolt,14,days\n",
          "item,calendar lead time\nbolt,14\n", "item,lead time (calendar weeks)\nbolt,2\n",
          "item,lead time\nbolt,2 calendar weeks\n"}) {
        carts_on_sunday(items, weekdays).gives({"bolt,buy,4,2027-03-05"});
    }
    carts_on_sunday("item,lead time (calendar days),transit working days\nbolt,7,10\n", weekdays)
        .advises({"--ignore", "items.transit working days"})
        .gives({"bolt,buy,4,2027-03-12"});
    carts_on_sunday("item,lead time\nbolt,0\n", {"--holidays", csv("2027-W11,Works holidays\n")})
        .gives({"bolt,buy,4,2027-03-12"});
}

BOOST_AUTO_TEST_CASE(a_by_product_that_nothing_uses_leaves_no_choice) {
    for (const std::string saw :
         {"product,material,quantity,type\nplank,log,0.25,component\nplank,dust,0.25,by-product\n",
          "recipe,item,quantity,direction\nsaw,log,1,in\nsaw,plank,4,out\nsaw,dust,1,out\n"}) {
        job({csv(saw), "--demand", "plank=8"}).quietly_gives({"log=2", "dust=0"});
        job({csv(saw), "--demand", "plank=8", "--orders", "--start", "5"}).gives({"log,buy,2,5,5"});
        job({csv(saw), "--demand", "plank=8", "--demand", "dust=3", "--prices",
             csv("item,price\nlog,1\n")})
            .advises({"--cheapest"}, "--cheapest")
            .gives({"log=3"});
        job({csv(saw), "--demand", "plank=8", "--cheapest", "--stop-at", "plank", "--prices",
             csv("item,price\nlog,1\nplank,5\n")})
            .gives({"plank=8"});
    }
}

BOOST_AUTO_TEST_CASE(the_names_of_recipes_mean_what_they_say) {
    const auto furniture = [](const std::string& rows) {
        return job({csv("product,material,quantity,recipe\n" + rows), "--cheapest", "--demand",
                    "chair=1", "--demand", "table=1", "--prices",
                    csv("item,price\nwood,1\nsteel,9\n")});
    };
    furniture("chair,wood,2,standard\ntable,wood,2,standard\nchair,steel,1,alternative\n")
        .gives({"wood=4"});
    furniture("chair,wood,2,1\ntable,wood,5,1\nchair,steel,1,2\n").gives({"wood=7"});
    furniture("chair,wood,2,1\ntable,wood,2,1\n")
        .advises({"--columns", "recipe=recipe"})
        .gives({"wood=2"});
    furniture("table,wood,1,t\nchair,wood,2,wooden\nchair,steel,2,metal\nchair,wood,1,\n")
        .mends(":5: 'chair' has a recipe's name on one row", "chair,wood,1,\n",
               "chair,wood,1,wooden\nchair,wood,1,metal\n")
        .gives({"wood=4"});
    BOOST_TEST(contains(
        furniture("table,wood,1,t\nchair,glue,1,glued\nchair,steel,1,metal\n").gives({"steel=1"}),
        "no price, recipe or stock: glue"));
    job({csv("recipe,item,quantity,direction,cost\nsaw,log,1,in,\nsaw,plank,4,out,3\nhand,log,1,in,"
             "\nhand,plank,5,out,9\n"),
         "--cheapest", "--demand", "plank=20", "--prices", csv("item,price\nlog,1\n")})
        .advises({"--columns", "run cost=cost"})
        .gives({"log=5"});
}

BOOST_AUTO_TEST_CASE(prices_that_may_be_no_breaks_are_refused) {
    bolts("item,qty,price\nbolt,1,3\nbolt,100,2\n", 25)
        .advises({"--columns", "prices.price break=qty"})
        .gives({"bolt,100,0,0,100,2,200"});
    bolts("item,qty,unit price\nbolt,10,2\nbolt,100,3\n", 25)
        .advises({"--columns", "prices.price break=qty"}, "may be no price breaks")
        .gives({"bolt,100,0,0,100,3,300"});
    const File breaks = csv("item,min qty,price\ncart,5,3\nbolt,1,1\nnut,1,1\n");
    job({cart, "--prices", breaks, "--cheapest"})
        .advises({"--ignore", "prices.min qty"}, "cannot plan price breaks")
        .gives({"cart=1"});
    job({csv("material,quantity,product\ncart,0.5,cart\nbolt,1,cart\n"), "--demand", "cart=5",
         "--allow-cycles", "--prices", breaks})
        .advises({"--stop-at", "cart"}, "price breaks can have no loop")
        .gives({"cart,5,0,0,5,3,15"});
}

BOOST_AUTO_TEST_CASE(the_workbook_has_purchases_work_orders_and_exceptions) {
    const Scratch scratch;
    const std::string plan = scratch.path("plan.xlsx");
    const std::string bill = scratch.write(
        "bill.csv", "material,quantity,product\nbolt,4,cart\nnut,4,cart\npin,1,cart\n");
    const Words options{
        "--orders",
        "--start",
        "2027-03-15",
        "--items",
        scratch.write("items.csv", "item,supplier,lead time\ncart,,1\nbolt,Zed,5\nnut,=Abe,0\n"),
        "--prices",
        scratch.write("prices.csv", "item,min qty,price\nbolt,1,$2\nbolt,8,$1.5\nnut,8,$1\n"),
        "--demand-file",
        scratch.write("demand.csv", "item,qty,date\ncart,1,2027-03-18\ncart,3,2027-03-25\n"),
        "--receipts",
        scratch.write("open.csv", "item,qty,date\nbolt,1,2027-03-19\npin,1,2027-03-01\n")};
    const Outcome outcome = run(Words{"requirements", bill, "-o", plan} + options);
    BOOST_TEST(contains(outcome.err, "no price for less than 8 of nut, pin"), outcome.err);
    BOOST_TEST(contains(outcome.err, "total spend: 36.5"));
    BOOST_TEST(sheet_of(plan, "purchases") ==
               "supplier|item|quantity|release|due|late|price|value|currency|\n"
               "=Abe|nut|4|2027-03-17|2027-03-17|no|||$|\n"
               "=Abe|nut|12|2027-03-24|2027-03-24|no|1|12|$|\n"
               "Zed|bolt|4|2027-03-12|2027-03-17|yes|2|8|$|\n"
               "Zed|bolt|11|2027-03-19|2027-03-24|no|1.5|16.5|$|\n"
               "|pin|3|2027-03-24|2027-03-24|no|||$|\n");
    BOOST_TEST(contains(sheet_of(plan, "suppliers"),
                        "\nZed|2|1|0|2027-03-12|24.5|$|\n(none "
                        "given)|1|0|1|2027-03-24||$|\nTotal|5|1|2|2027-03-12|36.5|$|\n"));
    BOOST_TEST(contains(sheet_of(plan, "work orders"), "\ncart|3|2027-03-24|2027-03-25|no|\n"));
    const std::string exceptions = sheet_of(plan, "exceptions");
    for (const char* row : {"late|buy|bolt|Zed|4|",
                            "open order comes late|buy|bolt|Zed|1||2027-03-19|It comes 2 days",
                            "open order overdue|buy|pin|", "no lead time|buy|pin|",
                            "no price|buy|nut|", "no price|buy|pin|"}) {
        BOOST_TEST(contains(exceptions, '\n' + std::string(row)), row);
    }
    BOOST_TEST(std::ranges::count(exceptions, '\n') == 7);
    BOOST_TEST(contains(sheet_of(plan, "files"),
                        "prices.csv|column 2|'min qty' is read as: price break|"));

    const Words verify = Words{"verify", "requirements", bill, plan} + options;
    BOOST_TEST(contains(run(verify).out, "correct"));
    BOOST_TEST(run(verify + Words{"--holidays", scratch.write("off.csv", "2027-03-16\n")}).status !=
               0);
    scratch.write("prices.csv", "item,min qty,price\nbolt,1,$2\nbolt,12,$1.5\nnut,8,$1\n");
    BOOST_TEST(contains(run(verify).err, "the price of bolt"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_planner_test
