// One process for all, since each would have to compile the builds again.
import "./paths.test.js";
import "./maps.test.js";
import "./fields.test.js";
import "./crowds.test.js";
import "./safety.test.js";
import "./loading.test.js";
import "./header.test.js";
import "./creator.test.js";
import "./phaser.test.js";
import "./package.test.js";
