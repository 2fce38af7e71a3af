import test from "node:test";

import { fillCatalog } from "./catalog.mjs";
import * as faults from "./faults.mjs";
import * as folders from "./folders.mjs";
import { Harness } from "./harness.mjs";
import * as player from "./player.mjs";
import * as printing from "./printing.mjs";
import * as reading from "./reading.mjs";
import * as table from "./table.mjs";
import * as worksheet from "./worksheet.mjs";

// One test runs all the claims, so that they share a browser and a catalog.
test("report", async (context) => {
    const box = await Harness.start();
    try {
        fillCatalog(box);
        for (const { claims } of [player, table, faults, folders, reading, printing, worksheet])
            for (const [claim, check] of Object.entries(claims)) await context.test(claim, () => check(box));
    } finally {
        await box.close();
    }
});
