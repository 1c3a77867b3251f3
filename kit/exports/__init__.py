"""Files to print or send: pictures, worksheets and the offline page."""
