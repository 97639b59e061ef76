"""A WebKitGTK window for WebDriver that keeps its data in the folder given.

WebKit's own MiniBrowser forgets everything when it is driven. This runs on the system's Python,
which has the bindings.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

profile = sys.argv[1]
data = WebKit2.WebsiteDataManager(
    base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
)
context = WebKit2.WebContext(website_data_manager=data)
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
window = Gtk.Window(default_width=390, default_height=844, child=view)


def hand_over_the_view(context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("Teabreak")
    about.set_version(1, 0, 0)
    session.set_application_info(about)
    session.connect("create-web-view", lambda session: view)


def save_in_downloads(download, name):
    download.set_destination(f"{profile}/downloads/{name}")
    return True


context.set_automation_allowed(True)
context.connect("automation-started", hand_over_the_view)
context.connect(
    "download-started",
    lambda context, download: download.connect("decide-destination", save_in_downloads),
)
view.connect("close", Gtk.main_quit)
view.load_uri("about:blank")
window.show_all()
Gtk.main()
