// Runs first, and in old syntax, so that any browser can say why the games will not start.
(function () {
  var STALL_MS = 12000;
  var manifest = JSON.parse(document.getElementById("manifest").textContent);

  function each(selector, act) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), act);
  }

  function browserLanguage() {
    var tags = navigator.languages || [navigator.language];
    for (var i = 0; i < tags.length; i++) {
      if (/^en\b/i.test(tags[i])) return "en";
      if (/^zh-(hant|tw|hk|mo)\b/i.test(tags[i])) return "zh-Hant";
      if (/^zh\b/i.test(tags[i])) return "zh-Hans";
    }
    return "en";
  }

  // Translates the menu. The choice is mirrored here because the store opens after the first paint.
  function setLanguage(choice) {
    try {
      if (choice === undefined) choice = localStorage.getItem(manifest.store + ".language");
      else localStorage.setItem(manifest.store + ".language", choice);
    } catch (forbidden) {}
    var language = choice === "en" || manifest.words[choice] ? choice : browserLanguage();
    var words = manifest.words[language] || {};
    document.documentElement.lang = language;
    each("[data-text]", function (node) {
      var english = node.getAttribute("data-text") || node.textContent;
      node.setAttribute("data-text", english);
      node.textContent = words[english] || english;
    });
    showToday();
    return language;
  }

  // Paints Today from Python's last summary of it, which is mirrored for the same reason.
  // The day is the one on which the page loaded, until Python turns it over.
  var summary;
  var loaded = new Date();
  var day = new Date(loaded - loaded.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  function showToday(json) {
    if (json) day = (summary = JSON.parse(json)).day;
    try {
      if (json) localStorage.setItem(manifest.store + ".today", json);
      else summary = summary || JSON.parse(localStorage.getItem(manifest.store + ".today"));
    } catch (forbidden) {}
    var known = summary || {};
    var now = new Date(day + "T12:00");
    var language = document.documentElement.lang;
    if (language === "en" && /^en/.test(navigator.language)) language = navigator.language;
    each("#today time", function (node) {
      node.textContent = now.toLocaleDateString(language, { weekday: "short", day: "numeric", month: "short" });
    });
    each("#today .streak", function (node) {
      var days = (known.streaks || {})[day] || 0;
      node.hidden = !days;
      node.setAttribute("data-streak", (node.querySelector("b").textContent = days));
    });
    each("[data-daily]", function (link) {
      var game = link.getAttribute("data-daily");
      var isToday = known.day === day;
      var stars = isToday && known.stars ? known.stars[game] : null;
      link.href = "#/" + game + "?daily=" + day;
      link.setAttribute("data-state", (isToday && known.states[game]) || "new");
      if (stars == null) link.removeAttribute("data-stars");
      else link.setAttribute("data-stars", stars);
    });
    var next = document.querySelector("[data-daily]:not([data-state=done])");
    each("#play-today", function (link) {
      link.hidden = !next;
      if (next) link.href = next.href;
    });
  }

  // Shows who sent this link while Python loads. engine/friends.py has the format, and checks it.
  function showSender() {
    var link = /^#\/\?day=1\.([\w-]{0,90})\.\w+\.\w+\.(\w+)\.([\w~-]+)\.([\w-]+)\.\w{7}$/.exec(location.hash);
    if (!link) return;
    var games = link[3].split("~").length;
    var back = parseInt(link[2], 36) - (Date.parse(day) / 86400000 + 719163); // 1970 began on that day
    var entries = back < 0 ? [] : (link[4].match(/[A-Z]/g) || []).slice(back * games, (back + 1) * games);
    var stars = entries.reduce(function (sum, letter) { return sum + (Math.max(0, "ABCDEFGHI".indexOf(letter)) % 5) % 4; }, 0);
    var row = document.createElement("p");
    var name = row.appendChild(document.createElement("bdi"));
    try {
      name.textContent = decodeURIComponent(escape(atob(link[1].replace(/-/g, "+").replace(/_/g, "/"))));
    } catch (broken) {
      return;
    }
    row.append(" " + stars + " ★");
    row.setAttribute("data-friend", "");
    row.setAttribute("data-stars", stars);
    document.getElementById("friends").appendChild(row);
  }

  function fail(reason) {
    var failure = document.getElementById("failure");
    each("#failure [data-reason]", function (node) {
      node.hidden = node.getAttribute("data-reason") !== reason;
    });
    document.getElementById("loading").hidden = true;
    failure.setAttribute("role", "alert");
    failure.hidden = false;
  }

  // These came with Safari 16.4, Chrome 111 and Firefox 121, as did the last of what we need.
  function isModern() {
    return window.WebAssembly && WebAssembly.Tag && "".isWellFormed && CSS.supports("selector(:has(a))");
  }

  // Until start.js calls `begin`, nothing else can tell that it has stalled or come cut short.
  var stall;
  function start() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = manifest.addresses["js/start.js"];
    script.onerror = function () { stop("network"); };
    window.onerror = function () { stop("damaged"); };
    stall = setTimeout(stop, STALL_MS, "stalled");
    document.head.appendChild(script);
  }

  function stop(reason) {
    clearTimeout(stall);
    fail(reason);
    // The browser's cache would give a bad script to the next try too.
    for (var name in manifest.addresses) {
      if (/^js\//.test(name)) fetch(manifest.addresses[name], { cache: "reload" }).catch(function () {});
    }
  }

  function begin() {
    clearTimeout(stall);
    window.onerror = null;
    document.getElementById("loading").hidden = false;
    document.getElementById("failure").hidden = true;
    document.getElementById("failure").removeAttribute("role");
  }

  // The source is the page as it was served, which the offline copy needs.
  var source = "<!doctype html>" + document.documentElement.outerHTML;
  window.teabreak = { source: source, manifest: manifest, setLanguage: setLanguage, showToday: showToday, firstDay: day, firstFragment: location.hash, fail: fail, begin: begin };
  if (location.search === "?sign-in") history.replaceState(null, "", location.pathname + location.hash);
  setLanguage();
  showSender();
  document.getElementById("retry").onclick = function () { location.reload(); };
  if (location.protocol === "file:") fail("file");
  else if (!isModern()) fail("old");
  else start();
})();
