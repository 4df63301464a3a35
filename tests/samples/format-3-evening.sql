-- Schema 3 and documents of version 3: the visitors whose cookies are 48 ones, twos and threes. Never edit this.
PRAGMA application_id = 1130459748;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE damaged_papers (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            name TEXT NOT NULL,
            document TEXT NOT NULL,
            PRIMARY KEY (visitor_id, name)
        );
CREATE TABLE damaged_tables (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            table_id INTEGER NOT NULL,  -- SQLite 3.40's integrity check needs the key first
            name TEXT NOT NULL,
            PRIMARY KEY (visitor_id, table_id)
        ) WITHOUT ROWID;
CREATE TABLE history (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            slot INTEGER NOT NULL,
            label TEXT NOT NULL,
            document TEXT NOT NULL,
            PRIMARY KEY (table_id, slot)
        );
CREATE TABLE members (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            seen_at REAL NOT NULL,
            PRIMARY KEY (table_id, visitor_id)
        ) WITHOUT ROWID;
INSERT INTO "members" VALUES(1,'2f7a94061bcae6ad71b715e98292ad4f73539c949f7a533031ab02b0bd460fce',1798544908.74064);
INSERT INTO "members" VALUES(1,'8ec6f8d21dddcc30758f1ce69a0de3c536e6b9a795cc54f9c61a53adf12288d6',1798544908.67353);
INSERT INTO "members" VALUES(1,'f8300e97ac14843c50965f2334e0ef11e743565f780386a69b7cff9fa7886888',1798544908.77557);
CREATE TABLE own_tables (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            name TEXT NOT NULL,  -- 'table', or the name of a game
            table_id INTEGER NOT NULL,
            PRIMARY KEY (visitor_id, name)
        ) WITHOUT ROWID;
CREATE TABLE past_matches (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            document TEXT NOT NULL,
            PRIMARY KEY (table_id, number)
        );
INSERT INTO "past_matches" VALUES(1,1,'{"version":3,"kind":"match","game":"ohhell","company":{"seats":[[["2f7a94061bcae6ad71b715e98292ad4f73539c949f7a533031ab02b0bd460fce","Ann","normal","",0,false,false,0,"kd",false],false,false],[["8ec6f8d21dddcc30758f1ce69a0de3c536e6b9a795cc54f9c61a53adf12288d6","Bob","normal","",0,true,false,0,"kc",false],false,false],[null,true,false]],"host":"2f7a94061bcae6ad71b715e98292ad4f73539c949f7a533031ab02b0bd460fce","code":"CWNGHDPQ92","closed":false,"last_actor":1,"waiting":[["f8300e97ac14843c50965f2334e0ef11e743565f780386a69b7cff9fa7886888","Cy","normal","",0,false,true,0,"qh",false]],"sizes":[3,7],"computers":["Antbot","Foxbot","Owlbot","Yakbot","Elkbot","Catbot","Emubot","Beebot"],"title":"Sundays"},"log":[[5,0,"match-begun",["Ann"]],[6,-1,"seat-asked",["Cy"]],[7,0,"told",["{name} bid {bid}.","","bid","1"]],[8,1,"told",["{name} bid {bid}.","","bid","0"]],[9,2,"told",["{name} bid {bid}.","","bid","1"]],[10,0,"played",["KC"]],[11,1,"played",["2S"]],[12,2,"played",["4C",0,"KC 2S 4C"]],[12,2,"deal-ended",[]]],"state":{"game":{"game":"ohhell","version":1,"rules":{"players":3,"cards":1,"and_back":false,"hook":true},"seed":"Sunday","moves":"1 0 1 KC 2S 4C","turn":0,"hands":["","",""],"deal_scores":[[11,10,0]],"winners":[0],"trick":"","tricks":["0:KC 1:2S 2:4C > 0"],"last_trick":"0:KC 1:2S 2:4C > 0","upcard":"AC","bids":[1,0,1],"accounts":[{"bids":[1,0,1],"tricks_won":[1,0,0]}]},"level":"casual","practice":true,"luck":"9002ee87d23be9b22ba132ade734edc99c956545b56d7e3dca993467b15a3e5c","numbers":[10,11,12],"deals_seen":[0,0,0],"chosen":["","",""],"begun":{},"moves_made":6,"moved_at":1798544908.6738608,"stints":[[0,0,"Ann"],[1,1,"Bob"],[2,2,null]],"single":null,"recorded":true}}');
CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,  -- a lost row's id never goes to another visitor
            document TEXT NOT NULL,
            revision INTEGER NOT NULL,  -- goes up with every change, undo included
            position INTEGER NOT NULL,  -- the slot of the history that is written next
            undos INTEGER NOT NULL,
            redos INTEGER NOT NULL
        , code TEXT, deserted_at INTEGER);
INSERT INTO "tables" VALUES(1,'{"version":3,"kind":"match","game":"gofish","company":{"seats":[[["2f7a94061bcae6ad71b715e98292ad4f73539c949f7a533031ab02b0bd460fce","Ann","normal","",1,false,false,0,"kd",false],false,false],[["f8300e97ac14843c50965f2334e0ef11e743565f780386a69b7cff9fa7886888","Cy","normal","",0,false,false,1,"qh",false],false,false]],"host":"2f7a94061bcae6ad71b715e98292ad4f73539c949f7a533031ab02b0bd460fce","code":"CWNGHDPQ92","closed":false,"last_actor":null,"waiting":[["8ec6f8d21dddcc30758f1ce69a0de3c536e6b9a795cc54f9c61a53adf12288d6","Bob","normal","",2,true,false,1,"kc",false]],"computers":["Antbot","Foxbot","Owlbot","Yakbot","Elkbot","Catbot","Emubot","Beebot"],"title":"Sundays","match_number":2,"standings":{"lines":[["Ann",1,{"Oh Hell":1},1],["Bob",1,{},0]],"results":[[1,"Oh Hell",1798544908,1,[[["Ann"],11,true],[["Bob"],10,false],[["Owlbot"],0,false]],["Ann","Bob"],"Ann and Bob bid exactly."]]},"reactions":[[15,1798544908.7753441,"Cy","well-played",[]]]},"log":[[14,0,"match-begun",["Ann"]]],"state":{"game":{"game":"gofish","version":1,"rules":{"players":2},"seed":"d45a1bbd1bcc746fbd39f416c577707014e0dbfc6579b3667b5f379922d0c4f4","moves":"","turn":0,"hands":["3S 4H 5C 7C 8C 9C 9S","3C 3D 6H 7D 9D JC QS"],"deal_scores":[],"winners":[],"pond":"6S QH 7H 2D QD 3H AC 2S 4C 5D 5S TD TS 8H 8S KH 2H KD TH QC KC 9H 7S KS 4S JH JS AD AH JD 5H AS 2C 4D 6C TC 8D 6D","books":["",""],"history":""},"level":"casual","practice":false,"luck":"ed82d15068d0b4bae73834f32f8b2836c36039e50e06407928226babb097969e","numbers":[14,14],"deals_seen":[0,0],"chosen":["",""],"begun":{},"moves_made":0,"moved_at":1798544908.7391903,"stints":[],"single":null,"recorded":false}}',15,0,0,0,'CWNGHDPQ92',NULL);
CREATE TABLE "visitors" (
            id TEXT PRIMARY KEY,  -- a hash of the cookie, so a backup opens nobody's table
            active_at INTEGER NOT NULL,
            preferences TEXT,
            notice TEXT,
            record TEXT
        );
INSERT INTO "visitors" VALUES('2f7a94061bcae6ad71b715e98292ad4f73539c949f7a533031ab02b0bd460fce',1798544908,'{"version":3,"kind":"preferences","name":"Ann"}',NULL,'{"version":3,"kind":"record","tallies":[["ohhell","friends",1,1,1,11]],"matches":[["925ec92dbbb0","ohhell","casual",true,1798544908,0,["You","Bob","Owlbot"],[11,10,0],1,true,{"game":{"game":"ohhell","version":1,"rules":{"players":3,"cards":1,"and_back":false,"hook":true},"seed":"Sunday","moves":"1 0 1 KC 2S 4C","turn":0,"hands":["","",""],"deal_scores":[[11,10,0]],"winners":[0],"trick":"","tricks":["0:KC 1:2S 2:4C > 0"],"last_trick":"0:KC 1:2S 2:4C > 0","upcard":"AC","bids":[1,0,1],"accounts":[{"bids":[1,0,1],"tricks_won":[1,0,0]}]},"luck":"9002ee87d23be9b22ba132ade734edc99c956545b56d7e3dca993467b15a3e5c","own":[[0,6]]},null,null]],"costs":[],"streaks":[]}');
INSERT INTO "visitors" VALUES('8ec6f8d21dddcc30758f1ce69a0de3c536e6b9a795cc54f9c61a53adf12288d6',1798544908,'{"version":3,"kind":"preferences","name":"Bob"}',NULL,'{"version":3,"kind":"record","tallies":[["ohhell","friends",1,0,1,10]],"matches":[["925ec92dbbb0","ohhell","casual",true,1798544908,1,["Ann","You","Owlbot"],[11,10,0],1,false,{"game":{"game":"ohhell","version":1,"rules":{"players":3,"cards":1,"and_back":false,"hook":true},"seed":"Sunday","moves":"1 0 1 KC 2S 4C","turn":0,"hands":["","",""],"deal_scores":[[11,10,0]],"winners":[0],"trick":"","tricks":["0:KC 1:2S 2:4C > 0"],"last_trick":"0:KC 1:2S 2:4C > 0","upcard":"AC","bids":[1,0,1],"accounts":[{"bids":[1,0,1],"tricks_won":[1,0,0]}]},"luck":"9002ee87d23be9b22ba132ade734edc99c956545b56d7e3dca993467b15a3e5c","own":[[1,6]]},null,null]],"costs":[],"streaks":[]}');
INSERT INTO "visitors" VALUES('f8300e97ac14843c50965f2334e0ef11e743565f780386a69b7cff9fa7886888',1798544908,'{"version":3,"kind":"preferences","name":"Cy"}',NULL,NULL);
CREATE UNIQUE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
CREATE INDEX deserted_tables ON tables (deserted_at) WHERE deserted_at IS NOT NULL;
CREATE INDEX members_by_visitor ON members (visitor_id);
CREATE INDEX visitors_by_activity ON visitors (active_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
