"""The app in a browser: a thin front end that reads a request, calls `app`, and shows a page."""
