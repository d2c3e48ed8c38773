def test_a_lesson_asks_nothing_of_the_network(practice, open_lesson):
    lesson = open_lesson(practice, "06")
    requests = []
    lesson.page.on("request", lambda request: requests.append(request.url))
    lesson.page.reload()
    lesson.wait_until_idle()
    lesson.run_all()
    assert requests
    assert lesson.page.get_by_text("Jupyter news").count() == 0
    assert [url for url in requests if not url.startswith((practice.url, "data:", "blob:"))] == []
