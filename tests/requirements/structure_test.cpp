// Exports whose structure, or whose overlap with another file, no header spells out.

#include <potentia/graph/detail/say.hpp>
#include <support/job.hpp>

namespace requirements_structure_test {

using namespace potentia::test;

const File kit = csv("Parent,Part,Qty\nkit,soap,2\nkit,mug,1\n");

BOOST_AUTO_TEST_SUITE(structure)

BOOST_AUTO_TEST_CASE(levels_are_seen_under_any_header) {
    for (const auto& [top, low, next] : std::initializer_list<std::array<const char*, 3>>{
             {".1", "..2", ".1"}, {"1", "2", "1"}, {"1", "1.1", "2"}}) {
        const std::string rows =
            potentia::text_of(",Part,Qty\n{},shaft,1\n{},bar,3\n{},seal,4\n", top, low, next);
        job({csv("Zork" + rows)})
            .advises({"--columns", "level=Zork"})
            .gives({"shaft=0", "bar=3", "seal=4"});
        job({csv("Ebene" + rows)}).gives({"shaft=0", "bar=3"});
        job({csv("Zork" + rows), "--ignore", "Zork"}).gives({"shaft=1", "bar=3"});
    }
    job({csv("Step,Part,Qty\n1,shaft,1\n2,bar,3\n2,seal,4\n")}).gives({"shaft=1", "bar=3"});
}

BOOST_AUTO_TEST_CASE(an_explosion_may_be_multiplied_through) {
    const std::string head = "Explosion level,Component,Qty\n.1,shaft,";
    job({csv(head + "2\n..2,bar,1.7\n")})
        .advises({"--quantities", "cumulative"})
        .gives({"bar=1.7"});
    job({csv(head + "2\n..2,bar,1.7\n")})
        .advises({"--quantities", "per-parent"})
        .gives({"bar=3.4"});
    job({csv(head + "1\n..2,bar,1.7\n")}).gives({"bar=1.7"});
}

BOOST_AUTO_TEST_CASE(two_codes_are_two_parts) {
    job({csv("Style,Material Code,Material,Qty\nhood,R22,rib,1\nhood,R23,rib,2\n")})
        .advises({"--columns", "material=Material+Material Code"})
        .gives({"rib R22=1", "rib R23=2"});
    job({csv("Product,Material Code,Material,Qty\nhood,R22,rib,1\n"), "--prices",
         csv("Material Code,Price\nR22,3\n")})
        .advises({"--columns", "material=Material Code"}, "--columns material=HEADER")
        .gives({"R22,1,0,0,1,3,3"});
}

BOOST_AUTO_TEST_CASE(stock_that_is_kept_for_the_plans_own_orders_is_not_bought_again) {
    const File orders = csv("Order,SKU,Qty\n7,kit,3\n8,mug,2\n");
    const File shop = csv("SKU,Committed,Available,On hand\nmug,2,1,3\n");
    const File store = csv("SKU,On hand,Reserved\nmug,3,2\n");
    const auto with = [&](const File& stock) {
        return Job::Arguments{kit, "--demand-file", orders, "--stock", stock};
    };
    job(with(shop)).advises({"--columns", "stock.extra=Committed"}).gives({"mug=2"});
    job(with(shop)).advises({"--ignore", "stock.Committed"}).gives({"mug=4"});
    job(with(store)).advises({"--ignore", "stock.Reserved"}).gives({"mug=2"});
    job(with(store)).advises({"--columns", "stock.reserved=Reserved"}).gives({"mug=4"});
    job(with(csv("SKU,On hand,Assigned bin,Last picked\nmug,3,A12,2027-01-01\n"))).gives({"mug=2"});
    job({kit, "--demand", "mug=5", "--stock", store}).gives({"mug=4"});
    job({kit, "--demand", "kit=5", "--stock", store, "--receipts",
         csv("Item,Qty,Status\nkit,2,not started\n")})
        .advises({"--ignore", "stock.Reserved"})
        .gives({"mug=2"});
}

BOOST_AUTO_TEST_CASE(what_is_made_of_no_listed_parts_is_not_free) {
    const auto machined = [](const std::string& cells) {
        return csv("Parent,Part,Qty,Make/Buy,Unit cost\ncart,bolt,4,buy,1\ncart,axle,2," + cells +
                   '\n');
    };
    BOOST_TEST(
        contains(job({machined("make,12")}).gives({"axle,2,0,2,0,12,0", "cart,1,0,1,0,28,0"}),
                 "made, with no parts listed: 'axle'"));
    const Words piped{"requirements", "--from", "csv"};
    const Outcome uncosted = run(piped, machined("make,").text);
    BOOST_TEST(contains(uncosted.out, "cart,1,0,1,0,,0\naxle,2,0,2,0,,0\n"));
    BOOST_TEST(contains(uncosted.err, "no own cost for axle"));
    job({machined("make,"), "--cheapest"})
        .mends("axle", "make,", "make,12")
        .gives({"axle,2,0,2,0"});
    job({machined("phantom,12")}).advises({"--stop-at", "axle"}).gives({"axle=2"});
    job({machined("phantom,"), csv("Parent,Part,Qty,Unit cost\naxle,rod,3,1\n")}).gives({"rod=6"});
}

BOOST_AUTO_TEST_CASE(periods_across_the_top_add_up_but_are_no_due_dates) {
    for (const std::string periods :
         {"Jan-27,Feb-27", "January 2027,February 2027", "Jan,Feb", "Mon,Tue", "Wk 9,Wk 10"}) {
        const File demand = csv("SKU," + periods + ",Total\nkit,4,5,9\n");
        job({kit, "--demand-file", demand}).gives({"soap=18"});
        job({kit, "--demand-file", demand, "--orders", "--start", "2027-01-04"})
            .mends("no whole date", periods, "2027-01-11,2027-02-01")
            .gives({"soap,buy,8,2027-01-11", "soap,buy,10,2027-02-01"});
    }
}

BOOST_AUTO_TEST_CASE(a_scrap_is_what_its_type_says) {
    job({csv("Parent,Part,Qty,EstScrap,EstScrapType\na,x,1,4,%\na,y,4,10,Q\n"), "--demand",
         "a=100"})
        .gives({"x=104", "y=410"});
}

BOOST_AUTO_TEST_CASE(materials_may_stand_side_by_side) {
    const std::string rows = "torch,4,stick,1,coal,1\nstick,4,plank,2,,\n";
    for (const char* head : {"Item,Makes,Ingredient 1,Qty 1,Ingredient 2,Qty 2\n",
                             "Product,Yield,Input1,Input1 amount,Input2,Input2 amount\n"}) {
        job({csv(head + rows), "--demand", "torch=64"}).gives({"coal=16", "plank=8"});
    }
    job({csv("Product,Flower 1,Qty 1,Flower 2,Qty 2\nposy,rose,3,fern,2\n")})
        .advises({"--columns", "material=Flower 1"}, "material=HEADER")
        .gives({"rose=3", "fern=2"});
    job({csv("Product,Ingredient,Qty,Unit,Ingredient 2,Qty 2,Unit,Scrap % "
             "2\na,x,1,kg,y,2,kg,50\nb,x,500,g,,0,kg,\n")})
        .gives({"x=1.5", "y=3"});
    job({csv("Product,Source,Part 1,Qty 1,Part 2,Qty 2\na,make,x,1,y,2\n")})
        .advises({"--ignore", "Source"})
        .gives({"y=2"});
    job({csv("Parent,Part,Qty,Part No 1,Min Qty 1,Part No 2,Min Qty 2\ncart,bolt,3,A,100,B,50\n")})
        .gives({"bolt=3"});
    job({csv("Part,Qty,Qty 1,Price 1,Qty 2,Price 2\nbolt,3,1,5,100,4\n")}).gives({"bolt=3"});
}

BOOST_AUTO_TEST_CASE(a_number_beats_a_name_beside_a_source) {
    job({csv("Level,Number,Name,Qty,Source\n0,4100,gear,1,Make\n1,4112,bearing,6,Buy\n1,4130,"
             "bearing,1,Buy\n")})
        .gives({"4112=6", "4130=1"});
}

BOOST_AUTO_TEST_CASE(a_pack_may_be_what_is_priced_and_what_is_sold) {
    job({kit, "--demand", "kit=15", "--stock", csv("Item,Qty\nmug,15\n"), "--prices",
         csv("Item,Pack size,Price\nsoap,20,12\n")})
        .advises(
            {"--columns", "prices.multiple=Pack size", "--columns", "prices.price per=Pack size"})
        .gives({"soap,30,0,0,40,0.6,24"});
}

BOOST_AUTO_TEST_CASE(an_order_goes_to_the_items_supplier_and_not_to_an_open_orders) {
    const Job::Arguments plan{kit,          "--orders",
                              "--start",    "2027-03-01",
                              "--receipts", csv("Vendor,Item,Qty,Due\nSpot,soap,1,2027-03-01\n"),
                              "--items"};
    Job::Arguments named = plan;
    named.emplace_back(csv("Item,Preferred Vendor\nsoap,Acme\n"));
    job(named).gives({"soap,buy,1,2027-03-01,2027-03-01,no,Acme"});
    named.back() = csv("Item,Lead time\nsoap,0\n");
    job(named).gives({"soap,buy,1,2027-03-01,2027-03-01,no\n"});
}

BOOST_AUTO_TEST_CASE(a_table_may_be_saved_as_text_and_a_matrix_have_a_title) {
    job({File{"bom.txt", "Parent\tPart\tQty\tNote\nkit\tsoap\t2\t\n"}}).gives({"soap=2"});
    job({csv("Feed mixes,,\nIngredient,mash,starter\nwheat,6,3\noats,,2\n")})
        .advises({"--from", "matrix"})
        .gives({"wheat=9", "oats=2"});
    job({csv("Part,Level,Count\ndoor,Ground floor,2\n")})
        .advises({"--ignore", "Level"})
        .gives({"door=2"});
}

BOOST_AUTO_TEST_CASE(indented_names_are_levels) {
    for (const std::string step : {" ", "\t", "    ", "-", "--", ". ", "│ "}) {
        for (const std::string top : {"1", ""}) {
            job({csv(potentia::text_of(
                     "Part,Qty\ncoop,{1}\n{0}box,3\n{0}{0}ply,4\n{0}door,1\n{0}{0}ply,1\nTotal,9\n",
                     step, top)),
                 "--demand", "coop=2"})
                .gives({"ply=26", "box=0"});
        }
    }
    job({csv("Qty,Part\n1,coop\n3,\"  box\"\n4,\"    ply\"\n")})
        .advises({"--columns", "level=indented names"})
        .gives({"ply=12"});
    const File once = csv("Part,Qty\nbox,3\n  ply,4\nlid,1\n");
    job({once}).advises({"--columns", "level=indented names"}).gives({"box=0", "ply=12"});
    job({once}).advises({"--ignore", "indented names"}).gives({"box=3", "ply=4"});
    job({csv("Part,Qty\n1000,1\n--1100,2\n----1110,32\n")}).gives({"1110=64"});
    job({csv("Part,Qty\nbike,2\n\twheel,2\n\tframe,1\n")})
        .advises({"--columns", "level=indented names"})
        .gives({"wheel=4"});
    job({csv("Part,Description,Qty\na,coop,1\nb,  box,3\nc,    ply,4\n")}).gives({"c=12"});
    job({csv("Part,Qty\nFasteners,\n  bolt,4\n  nut,4\nglue,2\n")}).gives({"bolt=4", "glue=2"});
    job({csv("Qty,Part\n1000,bolt\n4,   nut\n7,   pin\n")})
        .advises({"--ignore", "indented names"})
        .gives({"nut=4"});
    job({csv("Qty, Part\n3,  box\n4,  -5V rail\n1,   lid\n")})
        .gives({"box=3", "'-5V rail=4", "lid=1"});
}

BOOST_AUTO_TEST_CASE(a_product_may_head_its_parts) {
    job({csv("jar,\nPart,Qty\nwax,170\n\ntin,\nPart,Qty\nwax,90\n"), "--demand", "tin=2"})
        .gives({"wax=180"});
    job({csv("Part,Qty\ncake,\nsponge,2\n\nsponge,\nflour,3\n"), "--demand", "cake=1"})
        .gives({"flour=6"});
    job({csv("Part,Qty\ncake,\nsalt,\negg,3\nbread,\nsalt,5\n"), "--demand", "cake=1", "--demand",
         "bread=1"})
        .mends("nothing under 'Qty'", "salt,\n", "salt,1\n")
        .gives({"egg=3", "salt=6"});
    job({csv("Honey\nIngredient,Qty\nHoney,500\njar,1\n")}).gives({"Honey=500"});
    job({csv("Part,Qty\nshed,\nboard,2\nFixings,\nnail,3\n"), "--demand", "shed=1"})
        .mends("nothing under 'Qty'", "Fixings,\n", "")
        .gives({"board=2", "nail=3"});
}

BOOST_AUTO_TEST_CASE(a_ditto_mark_is_the_cell_above) {
    job({csv("Drink,Ingredient,Qty\nsour,gin,2\n\"\"\"\",lime,1\nfizz,gin,1\nditto,soda,5\n"),
         "--columns", "product=Drink", "--demand", "sour=4", "--stock",
         csv("Item,Qty\ngin,1\n\"\"\"\",2\n")})
        .gives({"gin=5", "lime=4", "soda=0"});
    job({csv("Level,Parent,Part,Qty\n1,a,x,2\n1,'',y,1\n"), "--demand", "a=10"}).gives({"y=10"});
    job({csv("Product,Part,Qty\na,gin,2\nb,'',1\n")})
        .mends("the part above", "''", "gin")
        .gives({"gin=3"});
}

BOOST_AUTO_TEST_CASE(headers_in_other_languages_are_read_or_asked_about) {
    const auto stocked = [](const char* option, const std::string& list) {
        return Job::Arguments{kit, "--demand", "kit=30", option, csv(list)};
    };
    job(stocked("--stock",
                "Artikelcode;Huidige voorraad;Gereserveerd;Vrije voorraad\nsoap;40;16;24\n"))
        .gives({"soap=36"});
    job(stocked("--stock", "Material;Frei verwendbar;Gesperrt\nsoap;24;16\n")).gives({"soap=36"});
    job(stocked("--stock", "Item,Wolne,Reserved\nsoap,24,16\n"))
        .advises({"--columns", "stock.stock=Wolne"}, "stock.stock=HEADER")
        .advises({"--ignore", "stock.Reserved"})
        .gives({"soap=36"});
    job(stocked("--items", "Codice articolo;Giacenza;Scorta minima\nsoap;20;5\n"))
        .gives({"soap=45"});
    job(stocked("--items", "Towar;Stan\nsoap;20\n"))
        .advises({"--columns", "items.item=Towar"}, "items.item=HEADER")
        .advises({"--columns", "items.stock=Stan"})
        .gives({"soap=40"});
    job({kit, "--orders", "--items",
         csv("Article;Délai d'appro (jours);Prix d'achat HT\nsoap;10;2\n"), "--demand-file",
         csv("Article;Date de commande;Date de livraison;Quantité\nkit;2027-01-04;2027-04-20;1\n"),
         "--prices", csv("Item,Price\nmug,1\n")})
        .gives({"soap,buy,2,2027-04-10,2027-04-20,2,4"});
    job({csv("Padre,Componente,Quantità,Unità\na,salt,1,kg\nb,salt,500,g\n")}).gives({"salt=1.5"});
    job({csv("Product,Part,Qty,Jedn\na,salt,1,kg\nb,salt,500,g\n")})
        .advises({"--columns", "bill.unit=Jedn"})
        .gives({"salt=1.5"});
}

BOOST_AUTO_TEST_CASE(a_cost_for_each_portion_is_no_price) {
    job({csv("Product,Part,Qty,Cost per portion\nclub,turkey,80,1.2\n")})
        .gives({"turkey,80,0,0,80\n"});
}

BOOST_AUTO_TEST_CASE(columns_with_a_blank_or_a_repeated_header_can_be_reached) {
    job({kit, "--stock", csv(",On hand\nsoap,1\n")})
        .advises({"--columns", "stock.item=1"}, "column's number")
        .gives({"soap=1"});
    job({csv("Part,Qty,,Part,Qty\nnut,1,,bolt,2\n")})
        .mends("one below the other", ",,Part,Qty\nnut,1,,", "\nnut,1\n")
        .gives({"nut=1", "bolt=2"});
}

BOOST_AUTO_TEST_CASE(prerequisites_may_have_a_column_each) {
    BOOST_TEST(run({"rank", "--from", "csv", "--top-down"},
                   "Course,Prerequisite 1,Prerequisite 2\na,none,\nb,a,\nc,a,b\n")
                   .out == "vertex,rank\na,0\nb,1\nc,2\n");
}

BOOST_AUTO_TEST_CASE(an_item_beside_its_description_is_no_product) {
    for (const std::string head :
         {"Item,Description,Qty", "Item,SKU,Qty", "Artikel,Bezeichnung,Menge"}) {
        job({csv(head + "\nA-1,wheel,2\nA-2,seat,3\n")}).gives({"A-1=2", "A-2=3"});
    }
    job({csv("Item,Description,Qty\n1,wheel,2\n2,seat,3\n")}).gives({"wheel=2"});
    job({File{"cart.csv", "Part,Qty\nwheel,2\n"}, "--demand", "trolley=3"})
        .mends("parts of 'cart'", "trolley", "cart")
        .gives({"wheel=6"});
}

BOOST_AUTO_TEST_CASE(a_demands_one_column_of_words_has_its_items) {
    job({kit, "--demand-file", csv("Customer,Hamper,How many\nAnn,kit,3\n")}).gives({"soap=6"});
    job({kit, "--demand-file", csv("Town,Hamper,How many\nYork,kit,3\n")})
        .advises({"--columns", "demand.item=Hamper"}, "demand.item=HEADER")
        .gives({"soap=6"});
}

BOOST_AUTO_TEST_CASE(a_percentage_is_not_divided_by_the_batch) {
    job({csv("Product,Batch size,Part,% w/w\ncream,50,water,72\n"), "--demand", "cream=200"})
        .advises({"--ignore", "Batch size"})
        .gives({"water=144"});
}

BOOST_AUTO_TEST_CASE(numbers_in_a_list_are_not_lost) {
    job({kit, "--items", csv("Item,Weight,Top shelf\nsoap,90,1\n")})
        .advises({"--columns", "items.stock=Top shelf"})
        .gives({"soap=1"});
    job({kit, "--items", csv("Item,Price,Supplier discount\nsoap,50,10%\nmug,1,\n")})
        .gives({"soap,2,0,0,2,45,90"});
    job({kit, "--prices", csv("Artikel;Preis pro 100\nsoap;50\nmug;100\n")})
        .gives({"soap,2,0,0,2,0.5,1"});
    job({kit, "--demand-file", csv("SKU,Feb,Mrz,Apr\nkit,1,10,100\n")})
        .mends("'Mrz' stands among", "Mrz", "Mar")
        .gives({"mug=111"});
    job({kit, "--demand-file", csv("SKU,Mon,Tue,Week 1\nkit,4,5,9\n")})
        .advises({"--ignore", "demand.Week 1"})
        .gives({"mug=9"});
}

BOOST_AUTO_TEST_CASE(tasks_do_not_go_by_their_durations) {
    const Words rank{"rank", "--from", "csv", "--top-down", "--unit"};
    check_refused(run(rank, "Task,Duration,Predecessors\ndig,2,\norder,1,\npour,5,1\n"), 1,
                  "to=HEADER");
    BOOST_TEST(run(rank, "Days,ID,Predecessors\n2,1,\n1,2,1\n").out == "vertex,rank\n1,0\n2,1\n");
}

BOOST_AUTO_TEST_CASE(any_second_time_may_be_part_of_the_duration) {
    const std::string route = "From,To,Sailing time (h),Port time (h)\na,b,11,3\nb,a,16,4\n";
    const Words periods{"periods", "--from", "csv", "--columns", "duration=Sailing time (h)"};
    check_refused(run(periods, route), 1, "--columns 'extra=Port time (h)'");
    BOOST_TEST(
        contains(run(periods + Words{"--columns", "extra=Port time (h)"}, route).out, "a,34"));
}

BOOST_AUTO_TEST_CASE(a_stock_in_other_words_loses_no_column) {
    job({kit, "--demand", "kit=9", "--stock", csv("Part,Van,Shed,Loft\nsoap,3,4,5\n")})
        .advises({"--columns", "stock.stock=Van"}, "stock.stock=HEADER")
        .advises({"--columns", "stock.extra=Shed"})
        .advises({"--columns", "stock.extra=Loft"})
        .gives({"soap=6"});
    job({kit, "--stock", csv("Part,In yard,Counted\nsoap,1,3 March\n")})
        .advises({"--columns", "stock.stock=In yard"}, "is a date")
        .gives({"soap=1"});
    job({kit, "--orders", "--start", "2027-03-15", "--items",
         csv("Item,In stock,Takes\nsoap,1,2 weeks\n")})
        .advises({"--columns", "items.lead time=Takes"}, "the same for 'lead time'")
        .gives({"soap,buy,1,2027-03-01"});
    job({csv("Product,Part,Qty\n[C] candle,[SOY] Soy wax,9\n"), "--stock",
         csv("Internal Reference,Name,Qty\nSOY,Soy wax,5\n")})
        .gives({"[SOY] Soy wax=4"});
}

BOOST_AUTO_TEST_CASE(what_was_shipped_is_taken_off_once) {
    job({kit, "--demand-file", csv("Item,ShippedQty,BackOrderQty\nkit,10,20\n")}).gives({"mug=20"});
    job({kit, "--demand-file", csv("Item,Shipped,Rest\nkit,10,20\n"), "--columns",
         "demand.demand=Rest"})
        .advises({"--ignore", "demand.Shipped"})
        .gives({"mug=20"});
}

BOOST_AUTO_TEST_CASE(a_chosen_column_may_list_tasks) {
    BOOST_TEST(run({"rank", "--from", "csv", "--top-down", "--columns", "from=Waits for,to=Step"},
                   "Step,Waits for\na,\nb,a\nc,\"a, b\"\n")
                   .out == "vertex,rank\na,0\nb,1\nc,2\n");
}

BOOST_AUTO_TEST_CASE(products_that_are_demanded_may_stand_across_the_top) {
    job({csv("Cloth,Unit,Apron,Tote,Strap,Glove,Cost "
             "each\ncanvas,m,0.9,0.6,-,1,2\nStrap,ea,1,2,,,\nwebbing,m,,,0.5,,1\nTotal,,1.9,2.6,0."
             "5,1,\n"),
         "--demand", "Apron=10", "--demand", "Tote=5", "--stock",
         csv("Item,Qty,Unit\ncanvas,200,cm\n")})
        .gives({"canvas,12,2,0,10,2,20", "webbing=10"});
}

BOOST_AUTO_TEST_CASE(the_materials_of_such_a_table_are_not_guessed) {
    job({csv("Kind,Stem,Posy\nflower,rose,3\nflower,iris,2\n"), "--demand", "Posy=2"})
        .advises({"--columns", "material=Stem"}, "material=HEADER")
        .gives({"rose=6"});
}

BOOST_AUTO_TEST_CASE(a_packs_unit_is_that_of_its_price) {
    job({csv("Product,Part,Qty,Unit\nroll,rusk,2500,g\n"), "--prices",
         csv("Item,Pack size,Pack unit,Price\nrusk,5,kg,12\n")})
        .advises({"--columns", "prices.price per=Pack size"})
        .gives({"rusk,2500,0,0,2500,0.0024,6"});
}

BOOST_AUTO_TEST_CASE(a_price_per_pack_is_for_the_packs_size) {
    job({kit, "--prices", csv("Item,Pack size,Price per pack\nsoap,100,4\nmug,2,6\n")})
        .advises({"--columns", "prices.price per=Pack size"})
        .gives({"soap,2,0,0,2,0.04,0.08", "mug,1,0,0,1,3,3"});
}

BOOST_AUTO_TEST_CASE(the_column_with_most_of_the_bills_names_is_advised) {
    job({kit, "--demand-file", csv("Name,Title,Ref,Qty\n7,kit,kit,1\n8,Big mug,mug,2\n")})
        .advises({"--columns", "demand.item=Ref"})
        .gives({"mug=3"});
}

BOOST_AUTO_TEST_CASE(a_start_alone_does_not_make_open_orders_late) {
    job({kit, "--demand", "kit=10", "--start", "2027-03-01", "--receipts",
         csv("PO,Item,Qty,Due\n7,soap,5,2027-03-05\n")})
        .gives({"soap=15"});
}

BOOST_AUTO_TEST_CASE(a_customers_name_describes_no_item) {
    job({kit, "--orders", "--demand-file", csv("Name,Item,Qty,Due\nAnn,kit,1,2027-03-05\n")})
        .gives({"kit,make,1,2027-03-05,2027-03-05\n"});
}

BOOST_AUTO_TEST_CASE(such_a_table_keeps_its_other_meanings) {
    const auto kits = [](const std::string& table) {
        return job({csv(table), "--demand", "Kit=10"});
    };
    kits("Part,Kit,Set,On hand,Reserved\nbolt,4,8,30,20\n").gives({"bolt=30"});
    kits("Part,Kit,Set,DNP\nbolt,4,8,0\nnut,4,8,1\nTotal parts,8,16,\n")
        .gives({"bolt=40", "nut=0", "Total parts=0"});
    kits("Part,Kit,Dough (g)\nflour,,5\nDough,1,\n")
        .mends("may be needed", " (g)", "")
        .gives({"flour=50"});
    kits("Part,Kit,Set\nYield,2,3\nflour,200,600\n")
        .mends("divide them", "Yield,2,3\nflour,200,600", "flour,100,200")
        .gives({"flour=1000"});
}

BOOST_AUTO_TEST_CASE(parts_go_by_the_column_that_their_products_go_by) {
    const std::string rows = ",Description,Qty\n500,400,door,2\n400,200,hinge,3\n";
    job({csv("Parent,Artikel-Nr." + rows)}).gives({"200=6"});
    job({csv("Parent,Indeks" + rows)}).advises({"--columns", "material=Indeks"}).gives({"200=6"});
    job({csv("Name,Display Name,Member Item,Qty\nkayak,Touring kayak,seat,1\n"), "--columns",
         "product=Name", "--labels"})
        .gives({"seat,1,0,0,1,seat\n"});
}

BOOST_AUTO_TEST_CASE(what_is_said_of_one_column_or_product_is_not_said_of_another) {
    job({csv("Product,Part,Qty,Batch size\nsoap,oil,70%,\nbox,soap,4,2\n")}).gives({"oil=1.4"});
    job({csv("Product,Part,Qty,Left,Right\ncar,mirror,2,1,1\n")}).gives({"mirror=2"});
    job({kit, "--stock", csv("Item,Site 1,Site 2\nsoap,1,1\n"), "--columns", "stock.stock=Site 1"})
        .advises({"--columns", "stock.extra=Site 2"})
        .gives({"soap=0"});
    job({kit, "--items",
         csv("Item,Unit,Stock,Price,Pack size,Pack unit\nsoap,kg,1,20,5,kg\nmug,ea,1,1,,\n")})
        .advises({"--columns", "items.price per=Pack size"})
        .advises({"--ignore", "items.Pack unit"})
        .gives({"soap,2,1,0,1,4,4"});
}

BOOST_AUTO_TEST_CASE(a_slip_of_typing_is_not_read_as_something_else) {
    job({csv("Product,Part,Qty\nbike,wheel,2\n\",frame,1\n\",bell,1\n"), "--demand", "bike=3"})
        .mends(":3: a quote opens", "\",frame,1\n\",", "\"\"\"\",frame,1\n\"\"\"\",")
        .gives({"frame=3", "bell=3"});
    job({csv("Part,Qty\n  bolt,4\nwheel,2\n  spoke,32\n  rim,1\n")})
        .mends("is indented", "  bolt", "bolt")
        .gives({"bolt=4", "spoke=64"});
    job({csv("Part,bread,dough\ndough,2,0\nflour,0,3\n"), "--demand", "bread=1"})
        .gives({"flour=6"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_structure_test
